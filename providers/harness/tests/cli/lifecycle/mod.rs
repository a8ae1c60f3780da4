//! Every resource, through all that a user does with it.

mod access;
mod application;
mod cloud_provider;
mod config_as_code;
mod connector;
mod delegate;
mod deployment;
mod environment;
mod infrastructure;
mod secret;
mod service;
