//! The coach, through its public interface.
#![cfg(test)]

mod examples;
mod explanations;
mod view;
mod weaknesses;
