//! The account itself.

mod current;

use harness_first_gen_api::FirstGen;
use provider_core::Types;

pub fn types(types: &mut Types<FirstGen>) {
    types.family("Account");
    types.data_source::<current::CurrentAccount>();
}
