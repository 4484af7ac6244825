//! The operator's commands, on a server that is running.

use std::{fs, process::Command};

use crate::{
    host::{Host, SERVE, assert_refused, run},
    player::Player,
};

fn public_key(host: &Host, key: &str) -> String {
    fs::read_to_string(host.key(key).with_extension("pub")).unwrap()
}

fn gets_in(host: &Host, user: &str, key: &str) -> bool {
    run(host.ssh(user, key, ""), "text", "").0
}

#[test]
fn the_operator_closes_registration_adds_a_key_and_bans_a_name() {
    let host = Host::start("");
    assert!(run(host.ssh("ada", "ada", ""), "text", "save mine\n").0);
    assert!(host.operator("registration closed").contains("closed"));
    assert_refused(host.ssh("bob", "laptop", ""), "text", "not accepting new players");
    host.operator("add-key ADA laptop-key.pub");
    assert!(run(host.ssh("ada", "laptop", ""), "text", "saves\n").1.contains("mine:"));
    assert!(host.operator("ban ada").contains("Banned ada"));
    assert!(host.operator("ban ada").contains("banned already"));
    assert_refused(host.ssh("other", "laptop", ""), "text", "ada is banned");
    assert!(host.operator("unban ada").contains("Lifted"));
    assert!(host.operator("unban ada").contains("was not banned"));
    host.operator("registration open");
    assert!(gets_in(&host, "ada", "ada") && gets_in(&host, "bob", "bob"));
    host.logs(" bob SHA256:");
    host.refuses_operator("ban nobody", "there is no member nobody");
}

#[test]
fn a_folder_with_no_club_is_refused_by_name_and_left_as_it_was() {
    let home = Player::new();
    let home = home.data_dir();
    for task in ["registration closed", "members", "ban ada", "revoke ada", "remove ada"] {
        for (flags, folder) in [("--data-dir typo", "typo"), ("", "cadre")] {
            let mut command = Command::new(SERVE);
            command.current_dir(home).env("HOME", home).env("XDG_DATA_HOME", home);
            let why = format!("no server has used {}", home.join(folder).display());
            assert_refused(command, &format!("{task} {flags}"), &why);
        }
    }
    assert_eq!(fs::read_dir(home).unwrap().count(), 0);
}

#[test]
fn a_club_can_be_closed_before_its_first_start() {
    let mut host = Host::start("");
    fs::remove_dir_all(host.path("server")).unwrap();
    assert!(host.operator("init").contains("Made a new club"));
    host.operator("registration closed");
    host.restart();
    assert_refused(host.ssh("ada", "ada", ""), "text", "not accepting new players");
}

#[test]
fn root_changes_nothing_in_a_club_that_another_account_owns() {
    if !rustix::process::geteuid().is_root() {
        return;
    }
    let host = Host::start("");
    assert!(gets_in(&host, "ada", "ada"));
    host.key("laptop");
    std::os::unix::fs::chown(host.path("server"), Some(65534), None).unwrap();
    let before = host.operator("members");
    for task in [
        "ban ada",
        "add-key ada laptop-key.pub",
        "registration closed",
        "revoke ada",
        "remove ada",
        "init",
        "--listen 127.0.0.1:0",
    ] {
        host.refuses_operator(task, "sudo -u '#65534'");
    }
    assert_eq!(host.operator("members"), before);
}

#[test]
fn every_key_in_a_file_is_added_whichever_its_format() {
    let host = Host::start("");

    let mut puttygen = Command::new("puttygen");
    puttygen.arg(host.key("putty")).args(["-O", "public"]).env("HOME", host.path(""));
    let block = String::from_utf8(puttygen.output().unwrap().stdout).unwrap();
    // RFC 4716 lets a header go on to a second line.
    let block = block.replace("Comment: \"", "Comment: \"the first half, \\\nand ");
    assert!(block.starts_with("---- BEGIN SSH2") && block.contains("first half"));
    let [one, two] = ["one", "two"].map(|key| public_key(&host, key));
    let text = format!("\u{feff}# Ada's\n{one}\n{block}{two}{one}").replace('\n', "\r\n");
    fs::write(host.path("several"), text).unwrap();

    assert_eq!(host.operator("add-key ada several").matches("Added").count(), 3);
    assert_eq!(host.operator("add-key ada several").matches("already").count(), 3);
    for key in ["one", "two", "putty"] {
        assert!(gets_in(&host, "ada", key));
    }
}

#[test]
fn a_file_with_a_fault_adds_no_key() {
    let host = Host::start("");
    assert!(gets_in(&host, "bob", "bob"));
    let before = host.operator("members");
    let good = public_key(&host, "good");
    for (rest, why) in [
        ("ssh-ed25519 AAAA".into(), "line 2: this is not a public key"),
        ("---- BEGIN SSH2 PUBLIC KEY ----\nAAAA".into(), "no END line"),
        (fs::read_to_string(host.key("good")).unwrap(), "this is a private key"),
        (public_key(&host, "bob"), "already belongs to bob"),
    ] {
        fs::write(host.path("sent"), format!("{good}{rest}")).unwrap();
        host.refuses_operator("add-key ada sent", why);
    }
    host.refuses_operator("add-key ada /dev/null", "holds no public key");
    assert_eq!(host.operator("members"), before);
}

#[test]
fn a_ban_puts_out_a_player_who_presses_nothing() {
    let host = Host::start("");
    let mut ada = host.open_screen("ada");
    let mut bob = host.converse("bob");
    host.operator("ban ada");
    assert!(!ada.sees("ada is banned").ends().success() && ada.is_restored());
    assert_eq!(bob.say("status")["ok"], true);
    host.operator("unban ada");
    host.open_screen("ada");
}

#[test]
fn a_revoked_key_is_put_out_and_stays_out_until_it_is_added_again() {
    let mut host = Host::start("");
    let mut ada = host.open_screen("ada");
    let members = host.operator("members");
    let fingerprint = members.split_whitespace().find(|word| word.starts_with("SHA256:")).unwrap();
    host.key("laptop");
    host.operator("add-key ada laptop-key.pub");

    assert!(host.operator(&format!("revoke ada {fingerprint}")).contains(fingerprint));
    assert!(!ada.sees("revoked").ends().success());
    host.refuses_operator(&format!("revoke ada {fingerprint}"), "no such key");
    host.restart();
    for name in ["ada", "fresh"] {
        assert_refused(host.ssh(name, "ada", ""), "text", "revoked");
    }
    assert!(gets_in(&host, "ada", "laptop"));

    host.operator("add-key ada ada-key.pub");
    assert!(gets_in(&host, "ada", "ada"));
    assert_eq!(host.operator("revoke ada").matches("Revoked").count(), 2);
    assert!(!gets_in(&host, "ada", "laptop") && !gets_in(&host, "ada", "stranger"));
    assert_eq!(host.profiles(), ["ada"]);
}

#[test]
fn deleting_a_line_revokes_its_key_even_if_it_was_written_by_hand() {
    let host = Host::start("");
    let keys = host.path("server/keys");
    fs::write(&keys, format!("ada {}", public_key(&host, "ada"))).unwrap();
    let mut ada = host.open_screen("ada");
    fs::write(&keys, "ada ssh-ed25519 typo\n").unwrap();
    ada.sees("revoked");
    assert_refused(host.ssh("fresh", "ada", ""), "text", "revoked");
    assert!(host.operator("members").contains("line 1: this is not a name and a key"));
}

#[test]
fn a_removed_member_is_put_out_resigns_and_leaves_the_name_free() {
    let host = Host::start("");
    let mut ada = host.converse("ada");
    let mut bob = host.converse("bob");
    assert_eq!(ada.say("arena seats human, @bob seed 1")["ok"], true);
    assert_eq!(bob.say("join")["game"], "arena");
    let _open_input = ada.child.stdin.take();

    assert!(host.operator("remove ADA").contains("Removed ada"));
    let (status, said) = ada.end();
    assert!(!status.success() && said.contains("revoked"), "{said}");
    assert_eq!(host.profiles(), ["bob"]);
    assert_eq!(bob.say("wait")["outcome"], "won");
    assert_refused(host.ssh("ada", "ada", ""), "text", "revoked");

    host.operator("ban bob");
    drop(bob);
    host.operator("remove bob");
    assert!(gets_in(&host, "bob", "newcomer") && gets_in(&host, "bob", "newcomer"));
    host.refuses_operator("remove ada", "there is no member ada");
}
