//! The rules are tested on a small made-up provider, and installing on the real ones.

mod changelog;
mod docs;
mod drop_in;
mod install;
mod keyring;
mod mirror;
mod pages;
mod registry;
mod release;
mod sample;
mod samples;
mod schema;
