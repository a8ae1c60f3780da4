//! The account itself.

mod current;

use crate::common::*;

pub fn types(types: &mut Types<FirstGen>) {
    types.family("Account");
    types.data_source::<current::CurrentAccount>();
}
