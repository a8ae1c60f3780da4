//! The provider settings that both providers share.
