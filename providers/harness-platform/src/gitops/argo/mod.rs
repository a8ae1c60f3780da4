//! The structures of Kubernetes and Argo CD that applications, their sets and projects are made of.

pub mod metadata;
pub mod project;
pub mod renderers;
pub mod spec;
