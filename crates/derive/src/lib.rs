//! The derive macros behind a type's declaration.
