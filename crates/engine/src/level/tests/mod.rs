mod bytes;
mod populate;
mod text;
