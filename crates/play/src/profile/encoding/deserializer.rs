//! Hands raw JSON to any type that derives `Deserialize`.
//!
//! The rules that all documents share are here, so that no field has to repeat them: a number is
//! whole and at most [`MAX_NUMBER`], a list has a limit, nothing is `null`, and an error names its
//! field. The parser is also compiled only once, rather than into each type.

use serde::de::value::{MapDeserializer, SeqDeserializer};
use serde::de::{DeserializeSeed, Deserializer, IntoDeserializer, MapAccess, Visitor};
use serde::forward_to_deserialize_any;

use super::error::InvalidValue;
use super::raw::RawJson;
use crate::id::MAX_NUMBER;

/// The most items in a list, or entries in a map. No release writes nearly this many.
const MAX_ITEMS: usize = 20_000;

impl<'a> Deserializer<'a> for RawJson<'a> {
    type Error = InvalidValue;

    fn deserialize_any<V: Visitor<'a>>(self, visitor: V) -> Result<V::Value, InvalidValue> {
        match self.text() {
            "true" => visitor.visit_bool(true),
            "false" => visitor.visit_bool(false),
            text if text.starts_with('"') => visitor.visit_string(valid(self.string())?),
            text => visitor.visit_u64(valid(text.parse().ok().filter(|&n| n <= MAX_NUMBER))?),
        }
    }

    fn deserialize_option<V: Visitor<'a>>(self, visitor: V) -> Result<V::Value, InvalidValue> {
        visitor.visit_some(self)
    }

    fn deserialize_seq<V: Visitor<'a>>(self, visitor: V) -> Result<V::Value, InvalidValue> {
        let items = self.items(MAX_ITEMS + 1).filter(|items| items.len() <= MAX_ITEMS);
        SeqDeserializer::new(valid(items)?.into_iter()).deserialize_any(visitor)
    }

    fn deserialize_tuple<V: Visitor<'a>>(
        self,
        _length: usize,
        visitor: V,
    ) -> Result<V::Value, InvalidValue> {
        self.deserialize_seq(visitor)
    }

    fn deserialize_map<V: Visitor<'a>>(self, visitor: V) -> Result<V::Value, InvalidValue> {
        let entries = self.entries(MAX_ITEMS + 1).filter(|entries| entries.len() <= MAX_ITEMS);
        visitor.visit_map(MapDeserializer::new(valid(entries)?.into_iter()))
    }

    fn deserialize_struct<V: Visitor<'a>>(
        self,
        _name: &'static str,
        fields: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, InvalidValue> {
        visitor.visit_map(StructFields { unread: self.fields(fields).into_iter(), current: None })
    }

    /// An enum is stored as the name of its variant.
    fn deserialize_enum<V: Visitor<'a>>(
        self,
        _name: &'static str,
        _variants: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, InvalidValue> {
        visitor.visit_enum(valid(self.string())?.into_deserializer())
    }

    fn deserialize_ignored_any<V: Visitor<'a>>(self, visitor: V) -> Result<V::Value, InvalidValue> {
        visitor.visit_unit()
    }

    forward_to_deserialize_any! {
        <W: Visitor<'a>>
        bool u8 u16 u32 u64 i8 i16 i32 i64 f32 f64 char str string identifier bytes byte_buf
        unit unit_struct newtype_struct tuple_struct
    }
}

impl<'a> IntoDeserializer<'a, InvalidValue> for RawJson<'a> {
    type Deserializer = Self;

    fn into_deserializer(self) -> Self {
        self
    }
}

fn valid<T>(value: Option<T>) -> Result<T, InvalidValue> {
    value.ok_or_else(InvalidValue::default)
}

/// The fields that a struct knows. It puts the name of a field into any error from its value.
struct StructFields<'a> {
    unread: std::vec::IntoIter<(&'static str, RawJson<'a>)>,
    current: Option<(&'static str, RawJson<'a>)>,
}

impl<'a> MapAccess<'a> for StructFields<'a> {
    type Error = InvalidValue;

    fn next_key_seed<K: DeserializeSeed<'a>>(
        &mut self,
        seed: K,
    ) -> Result<Option<K::Value>, InvalidValue> {
        self.current = self.unread.next();
        self.current.map(|(name, _)| seed.deserialize(name.into_deserializer())).transpose()
    }

    fn next_value_seed<V: DeserializeSeed<'a>>(
        &mut self,
        seed: V,
    ) -> Result<V::Value, InvalidValue> {
        let (name, value) = valid(self.current)?;
        seed.deserialize(value).map_err(|error| error.within(name))
    }
}
