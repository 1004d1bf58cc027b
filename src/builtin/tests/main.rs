//! What is embedded, against the checkout.

use std::fs;
use std::path::Path;

use tidewire_builtin::FILES;

#[test]
fn every_file_of_a_built_in_folder_is_embedded_as_it_is_on_disk() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    let mut folders: Vec<_> = FILES.iter().map(|(name, _)| name.rsplit_once('/').unwrap().0).collect();
    folders.sort_unstable();
    folders.dedup();
    assert!(["assets/seas", "assets/voyage", "chips"].iter().all(|folder| folders.contains(folder)));
    for folder in folders {
        for entry in fs::read_dir(root.join(folder)).unwrap().map(Result::unwrap) {
            let name = format!("{folder}/{}", entry.file_name().display());
            if entry.path().is_file() && !name.contains("/.") {
                let place = FILES.binary_search_by_key(&&*name, |(name, _)| &**name).expect(&name);
                assert!(*FILES[place].1 == *fs::read(entry.path()).unwrap(), "{name} is stale");
            }
        }
    }
}
