use serde::Serialize;

/// Puts a `version` in front of the fields of a struct.
pub fn versioned<T: Serialize>(version: u64, fields: T) -> impl Serialize {
    #[derive(Serialize)]
    struct Versioned<T> {
        version: u64,
        #[serde(flatten)]
        fields: T,
    }
    Versioned { version, fields }
}

pub fn to_json(value: &impl Serialize) -> String {
    // Writing fails only for a map whose keys are not strings, and no document has one.
    serde_json::to_string(value).unwrap_or_default()
}

/// Tells `skip_serializing_if` to leave out a field that readers give this value anyway.
pub fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}
