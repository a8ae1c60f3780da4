//! One copy of each nested block. A declaration that nests its parts deeply, as a Kubernetes
//! manifest does, would otherwise grow to thousands of fields at every start.

use std::any::TypeId;
use std::cell::RefCell;
use std::collections::HashMap;
use std::sync::{Arc, Weak};

use super::Block;
use crate::Declared;

thread_local! {
    /// Weak, so that a block with one holder is edited in place.
    static BUILT: RefCell<HashMap<TypeId, Weak<Block>>> = RefCell::default();
}

pub(super) fn block_of<T: Declared>() -> Arc<Block> {
    let id = TypeId::of::<T>();
    let cached = BUILT.with_borrow(|built| built.get(&id)?.upgrade());
    cached.unwrap_or_else(|| {
        let block = Arc::new(T::block());
        BUILT.with_borrow_mut(|built| built.insert(id, Arc::downgrade(&block)));
        block
    })
}

#[cfg(test)]
mod tests {
    use std::ptr;

    use crate::{Attribute, Block, Declared, Secret};

    #[derive(Block)]
    struct Pair {
        /// One.
        left: Option<Login>,
        /// Another.
        right: Vec<Login>,
    }

    #[derive(Block)]
    struct Login {
        /// Who.
        user: String,
        /// The proof.
        password: Option<Secret>,
    }

    fn sizes(pair: &super::Block) -> Vec<usize> {
        let blocks = pair.fields.iter().filter_map(|field| field.shape.block());
        blocks.map(|block| block.fields.len()).collect()
    }

    #[test]
    fn fields_of_one_type_share_its_block() {
        let pair = Pair::block();
        let [left, right] = [0, 1].map(|n| pair.fields[n].shape.block().unwrap());
        assert!(ptr::eq(left, right));
    }

    #[test]
    fn an_edit_reaches_no_other_holder() {
        let mut pair = Pair::block();
        pair.fields[0].shape.block_mut().unwrap().fields.pop();
        assert_eq!(sizes(&pair), [1, 2]);
    }

    #[test]
    fn an_edit_by_the_only_holder_reaches_no_later_one() {
        let mut edited = Login::shape();
        edited.block_mut().unwrap().fields.pop();
        assert_eq!(sizes(&Pair::block()), [2, 2]);
        assert_eq!(edited.block().unwrap().fields.len(), 1);
    }
}
