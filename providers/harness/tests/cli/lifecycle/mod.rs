//! Every resource, through all that a user does with it.

mod application;
mod cloud_provider;
mod config_as_code;
mod environment;
mod secret;
mod service;
