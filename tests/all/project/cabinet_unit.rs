//! The service that runs a cabinet.

use std::{fs, process::Command};

use crate::support::{finish, has_tools, project};

#[test]
fn systemd_accepts_the_cabinet_unit() {
    if !cfg!(target_os = "linux") || !has_tools(&["systemd-analyze"]) {
        return;
    }
    // It also checks that the program exists, and cage need not be installed here.
    let (folder, unit) = (
        tempfile::TempDir::new().unwrap(),
        fs::read_to_string(project().join("packaging/pentacade-cabinet.service")).unwrap(),
    );
    let path = folder.path().join("pentacade-cabinet.service");
    fs::write(&path, unit.replace("/usr/bin/cage", "/bin/true")).unwrap();
    let verified = finish(Command::new("systemd-analyze").args(["verify", "--man=no"]).arg(&path), "");
    assert!(verified.code == 0 && !verified.stderr.contains("pentacade"), "{}", verified.stderr);
}
