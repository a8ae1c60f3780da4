//! The plugin protocol, and the one engine that runs every type.
