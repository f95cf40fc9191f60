//! The real binary, called as its users call it.
#![cfg(test)]

mod book;
mod endings;
#[cfg(unix)]
mod help;
mod pdn;
mod positions;
mod review;
mod site;
mod support;
