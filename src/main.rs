mod asset;
mod dice;
mod grid;
mod mission;
fn main(){}
