//! A mission in words, for both front ends.

mod attacks;
mod dossier;
mod events;
mod routes;
mod squares;
mod units;
mod warnings;
