//! A client for Harness CD FirstGen: GraphQL and config as code.
