use serde::de::DeserializeOwned;

use super::error::ReadError;
use super::raw::RawJson;

/// Reads a struct from an object, and ignores the fields that the struct does not have.
pub fn read<T: DeserializeOwned>(object: RawJson<'_>) -> Result<T, ReadError> {
    Ok(T::deserialize(object)?)
}

/// Reads one required field, for when it decides how to read the others.
pub fn read_field<T: DeserializeOwned>(
    object: RawJson<'_>,
    name: &'static str,
) -> Result<T, ReadError> {
    let value = object.field(name).ok_or(ReadError::Field(name))?;
    Ok(T::deserialize(value).map_err(|error| error.within(name))?)
}

/// Reads the version, unless it is past `newest`. This comes before any other field, since a newer
/// document may have any shape and must not be taken for a damaged one.
pub fn read_version(object: RawJson<'_>, newest: u64) -> Result<u64, ReadError> {
    match read_field(object, "version")? {
        0 => Err(ReadError::Field("version")),
        version if version > newest => Err(ReadError::TooNew),
        version => Ok(version),
    }
}
