//! A client for the Harness NextGen REST API.
