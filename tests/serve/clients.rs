//! The clients that people have, and the terminals that they bring.

use std::{fs, path::PathBuf, process::Command};

use crate::{
    host::{Host, assert_refused, run},
    player::Screen,
};

/// Runs a tool that must succeed.
fn run_tool(command: &mut Command) {
    let output = command.output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
}

/// The client keeps its own files in the host's folder, and finds no agent.
fn client(host: &Host, program: &str) -> Command {
    let mut client = Command::new(program);
    client.env_clear().env("PATH", std::env::var_os("PATH").unwrap());
    client.env("HOME", host.path("")).env("PUTTYDIR", host.path("putty"));
    client.env("TERM", "xterm-256color");
    client
}

/// Prepares PuTTY's client. Its saved session sends two variables, of which the server takes one.
fn plink(host: &Host, user: &str, key: &str) -> Command {
    let putty_key = host.path(&format!("{key}.ppk"));
    run_tool(client(host, "puttygen").arg(host.key(key)).arg("-o").arg(&putty_key));
    fs::create_dir_all(host.path("putty/sessions")).unwrap();
    let session = "Protocol=ssh\nEnvironment=LANG=en_GB.UTF-8,EDITOR=vi\n";
    fs::write(host.path("putty/sessions/cadre"), session).unwrap();
    let club = host.operator("init");
    let host_key = club.split_whitespace().last().unwrap().trim_end_matches('.');
    let mut plink = client(host, "plink");
    plink.args(["-load", "cadre", "-batch", "-no-antispoof", "-hostkey", host_key, "-l", user]);
    plink.args(["-P", &host.port.to_string(), "-i"]).arg(putty_key).arg("127.0.0.1");
    plink
}

fn dropbear_key(host: &Host, key: &str) -> PathBuf {
    let path = host.path(&format!("{key}.dropbear"));
    run_tool(
        client(host, "dropbearconvert").args(["openssh", "dropbear"]).arg(host.key(key)).arg(&path),
    );
    path
}

fn dbclient(host: &Host, user: &str, keys: &[&str]) -> Command {
    let mut dbclient = client(host, "dbclient");
    dbclient.args(["-y", "-y", "-p", &host.port.to_string(), "-l", user]);
    for key in keys {
        dbclient.arg("-i").arg(dropbear_key(host, key));
    }
    dbclient.arg("127.0.0.1");
    dbclient
}

/// Makes a move on a screen that is drawn in Unicode, and quits.
#[track_caller]
fn plays(client: Command) {
    let mut screen = Screen::of(client);
    screen.sees("help").sees("─").press("2c").sees("Crouching");
    assert!(screen.press("Q").ends().success() && screen.is_restored());
}

#[test]
fn openssh_joins_and_plays_with_no_locale_and_each_kind_of_cipher() {
    let host = Host::start("");
    for (name, cipher) in [
        ("ada", "chacha20-poly1305@openssh.com"),
        ("bob", "aes256-gcm@openssh.com"),
        ("cy", "aes128-ctr"),
    ] {
        plays(host.ssh(name, name, &format!("-tt -c {cipher}")));
    }
    assert_refused(host.ssh("ada", "ada", "-c aes128-cbc"), "text", "no matching cipher");
    host.logs("no Cipher algorithm is shared");
}

#[test]
fn plink_joins_and_plays_and_is_told_of_a_name_that_is_taken() {
    let host = Host::start("");
    plays(plink(&host, "ada", "ada"));
    assert_eq!(host.profiles(), ["ada"]);
    assert_refused(plink(&host, "ada", "eve"), "text", "is taken");
}

#[test]
fn dbclient_joins_and_plays_and_gets_past_a_key_that_is_not_the_names() {
    let host = Host::start("");
    plays(dbclient(&host, "ada", &["ada"]));
    let (succeeded, said) = run(dbclient(&host, "ada", &["eve", "ada"]), "text", "stand 2\n");
    assert!(succeeded && said.contains("stands"), "{said}");
    assert_refused(dbclient(&host, "bob", &[]), "text", "ssh-keygen");
}

#[test]
fn colorterm_and_a_locale_cross_over() {
    let host = Host::start("");
    let mut ssh = host.ssh("ada", "ada", "-tt -o SendEnv=COLORTERM -o SendEnv=LANG");
    ssh.env("TERM", "xterm").env("COLORTERM", "24bit").env("LANG", "C");
    let sent = String::from_utf8(Screen::of(ssh).sees("help").received.clone()).unwrap();
    assert!(sent.contains("38;5;") && sent.is_ascii());
}

#[test]
fn text_play_erases_and_echoes_as_the_clients_terminal_does() {
    let host = Host::start("");
    let ssh = host.ssh("ada", "ada", "-tt");
    let mut shell = Command::new("sh");
    shell
        .args(["-c", "stty erase '^H' iutf8 -echo; exec ssh \"$@\" text", "sh"])
        .args(ssh.get_args());
    let mut ada = Screen::of(shell);
    ada.sees("Type help").press("crouché\x08 1\r").sees("crouches");
    assert!(!String::from_utf8_lossy(&ada.received).contains("crouché"));
}

#[test]
#[cfg(target_os = "linux")]
fn games_that_start_at_once_hold_no_terminal_but_their_own() {
    let host = Host::start("");
    let names = (0..12).map(|number| format!("member{number}"));
    let clients: Vec<_> = names.map(|name| host.ssh(&name, &name, "-tt")).collect();
    let mut screens: Vec<_> = clients.into_iter().map(Screen::of).collect();
    for screen in &mut screens {
        screen.sees("help");
    }
    assert_eq!(host.games().len(), screens.len());
    for game in host.games() {
        let files = fs::read_dir(format!("/proc/{}/fd", game.as_raw_nonzero())).unwrap();
        let mut terminals: Vec<_> =
            files.filter_map(|file| fs::read_link(file.ok()?.path()).ok()).collect();
        terminals.retain(|path| path.to_string_lossy().starts_with("/dev/pt"));
        terminals.dedup();
        assert_eq!(terminals.len(), 1, "{terminals:?}");
    }
}
