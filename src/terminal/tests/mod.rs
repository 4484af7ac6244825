mod keys;
mod output;
mod panic;
