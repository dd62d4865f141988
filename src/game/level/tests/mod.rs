mod bytes;
mod flaws;
mod laying;
mod text;
