//! What has hurt users of the Go provider, each with the right result.
