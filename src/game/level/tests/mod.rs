mod bytes;
mod flaws;
mod text;
