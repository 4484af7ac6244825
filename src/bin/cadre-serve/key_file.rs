//! The public keys in a file that a player has sent. They may be OpenSSH's, one to a line, or
//! blocks as in RFC 4716, which is how PuTTYgen saves them.

use std::{error::Error, fs::File, io::Read, path::Path};

use russh::keys::{Algorithm, PublicKey, parse_public_key_base64};

use crate::folder::with_path;

const MAX_BYTES: u64 = 1 << 20;
const BEGIN: &str = "---- BEGIN SSH2 PUBLIC KEY ----";
const END: &str = "---- END SSH2 PUBLIC KEY ----";

/// Returns every key in the file, or else says which line is at fault.
pub fn read(path: &Path) -> Result<Vec<PublicKey>, Box<dyn Error>> {
    let mut bytes = Vec::new();
    let file = File::open(path).map_err(with_path(path))?;
    file.take(MAX_BYTES + 1).read_to_end(&mut bytes).map_err(with_path(path))?;
    if bytes.len() as u64 > MAX_BYTES {
        return Err(format!("{} is too large to be a file of keys", path.display()).into());
    }
    let (text, ..) = encoding_rs::UTF_8.decode(&bytes);
    let mut lines = text.lines().map(str::trim).zip(1..);
    let mut keys = Vec::new();
    while let Some((line, number)) = lines.next() {
        let key = if line.is_empty() || line.starts_with('#') {
            continue;
        } else if line == BEGIN {
            read_block(lines.by_ref().map(|(line, _)| line))
        } else if line.ends_with("PRIVATE KEY-----") || line.starts_with("PuTTY-User-Key-File") {
            Err("this is a private key, which its owner should keep secret. Ask for the public key"
                .into())
        } else {
            PublicKey::from_openssh(line).map_err(|why| format!("this is not a public key ({why})"))
        };
        match key.and_then(check_algorithm) {
            Ok(key) => keys.push(key),
            Err(why) => return Err(format!("{}, line {number}: {why}", path.display()).into()),
        }
    }
    if keys.is_empty() {
        return Err(format!("{} holds no public key", path.display()).into());
    }
    Ok(keys)
}

/// Reads from after a block's first line to its last.
fn read_block<'a>(lines: impl Iterator<Item = &'a str>) -> Result<PublicKey, String> {
    let mut base64 = String::new();
    let mut continues_a_header = false;
    for line in lines {
        if line == END {
            let key = parse_public_key_base64(&base64);
            return key.map_err(|why| format!("the key that begins here is damaged ({why})"));
        }
        if continues_a_header || line.contains(':') {
            continues_a_header = line.ends_with('\\');
        } else {
            base64.push_str(line);
        }
    }
    Err("the key that begins here has no END line".into())
}

/// A key that is added but can never log in would only puzzle its owner.
fn check_algorithm(key: PublicKey) -> Result<PublicKey, String> {
    match key.algorithm() {
        Algorithm::Ed25519
        | Algorithm::Ecdsa { .. }
        | Algorithm::Rsa { .. }
        | Algorithm::SkEd25519
        | Algorithm::SkEcdsaSha2NistP256 => Ok(key),
        other => Err(format!("the server takes Ed25519, ECDSA and RSA keys, and this is {other}")),
    }
}
