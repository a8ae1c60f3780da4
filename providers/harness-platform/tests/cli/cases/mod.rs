//! What has hurt users of the Go provider, each with the right result.

mod access;
mod chaos;
mod code;
mod connection_test;
mod connector;
mod cost;
mod dashboard;
mod db;
mod delegate;
mod delivery;
mod execution;
mod feature_flag;
mod fme;
mod gitops;
mod gitops_replies;
mod har;
mod iacm;
mod idp;
mod notification;
mod pipeline;
mod policy;
mod reliability;
mod service_discovery;
mod setting;
mod structure_and_secrets;
mod time_sleep;
