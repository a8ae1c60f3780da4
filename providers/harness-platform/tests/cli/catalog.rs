//! The provider's types as a whole.

use harness_testkit::{Provider, Result, check_catalog, insta};

#[test]
fn every_type_is_sound_and_tested_and_has_its_schema() -> Result<()> {
    let families = check_catalog(Provider::Platform, &crate::engine().catalog)?;
    insta::with_settings!({ omit_expression => true, prepend_module_to_snapshot => false }, {
        for (family, schemas) in families {
            insta::assert_snapshot!(family, schemas);
        }
    });
    Ok(())
}
