//! What has hurt users of the Go provider, each with the right result.

mod access;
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
mod gitops;
mod gitops_replies;
mod har;
mod iacm;
mod idp;
mod notification;
mod pipeline;
mod policy;
mod reliability;
mod setting;
mod structure_and_secrets;
mod time_sleep;
