//! A server on loopback, and SSH clients of it that run in this process.

use std::{
    fs,
    io::{BufRead, BufReader, Write},
    path::{Path, PathBuf},
    process::{Child, Command, Stdio},
    sync::Arc,
    time::Duration,
};

use russh::{
    Channel, ChannelMsg, client,
    keys::{
        PrivateKey, PrivateKeyWithHashAlg, PublicKeyOrCertificate, ssh_key::private::Ed25519Keypair,
    },
};
use tokio::time::timeout;

pub const CADRE: &str = env!("CARGO_BIN_EXE_cadre");
const SERVE: &str = env!("CARGO_BIN_EXE_cadre-serve");

pub fn play(data: &Path, arguments: &[&str], lines: &str) {
    let mut command = Command::new(CADRE);
    command.args(arguments).arg("--json").arg("--data-dir").arg(data);
    let mut game = command.stdin(Stdio::piped()).stdout(Stdio::null()).spawn().expect("the game");
    game.stdin.take().expect("its input").write_all(lines.as_bytes()).expect("it listens");
    assert!(game.wait().expect("it ends").success());
}

fn key(number: usize) -> PrivateKey {
    Ed25519Keypair::from_seed(&[number as u8; 32]).into()
}

pub fn name(number: usize) -> String {
    format!("p{number:03}")
}

pub struct Server(Child);

impl Drop for Server {
    fn drop(&mut self) {
        _ = self.0.kill();
        _ = self.0.wait();
    }
}

impl Server {
    /// Returns the server, and the loopback address that it listens on.
    pub fn start(data: &Path) -> (Self, String) {
        let mut command = Command::new(SERVE);
        command
            .args(["--listen", "127.0.0.1:0", "--max-per-address", "256", "--data-dir"])
            .arg(data);
        let mut server =
            Self(command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().expect("the server"));
        let mut line = String::new();
        BufReader::new(server.0.stdout.take().expect("its output"))
            .read_line(&mut line)
            .expect("a line");
        let address = line.split(' ').nth(2).expect("its address").trim_end_matches('.');
        (server, address.into())
    }

    /// Returns its folder in `/proc`, and that of each game that it is running.
    pub fn processes(&self) -> Vec<PathBuf> {
        let processes = fs::read_dir("/proc").expect("Linux").flatten().map(|entry| entry.path());
        let is_ours = |process: &PathBuf| {
            let ids = ["Pid:", "PPid:"].map(|name| sum_of_field(&process.join("status"), name));
            ids.contains(&f64::from(self.0.id()))
        };
        processes.filter(is_ours).collect()
    }
}

struct Trusting;

impl client::Handler for Trusting {
    type Error = russh::Error;

    async fn check_server_key(&mut self, _: &PublicKeyOrCertificate) -> Result<bool, Self::Error> {
        Ok(true)
    }
}

pub struct Client {
    channel: Channel<client::Msg>,
    _connection: client::Handle<Trusting>,
}

impl Client {
    pub async fn connect(address: &str, number: usize) -> Self {
        let mut config = client::Config::default();
        config.nodelay = true;
        let mut connection =
            client::connect(Arc::new(config), address, Trusting).await.expect("a line");
        let key = PrivateKeyWithHashAlg::new(Arc::new(key(number)), None);
        assert!(
            connection
                .authenticate_publickey(name(number), key)
                .await
                .expect("an answer")
                .success()
        );
        let channel = connection.channel_open_session().await.expect("a session");
        channel.request_pty(false, "xterm-256color", 80, 24, 0, 0, &[]).await.expect("a terminal");
        channel.set_env(false, "LANG", "C.UTF-8").await.expect("a locale");
        channel.request_shell(false).await.expect("a game");
        let mut client = Self { channel, _connection: connection };
        client.sees("help").await;
        client
    }

    pub async fn output(&mut self) -> Vec<u8> {
        loop {
            if let ChannelMsg::Data { data } = self.channel.wait().await.expect("the line stays up")
            {
                return data.to_vec();
            }
        }
    }

    pub async fn sees(&mut self, word: &str) {
        let mut seen = Vec::new();
        while !String::from_utf8_lossy(&seen).contains(word) {
            seen.extend(timeout(Duration::from_secs(20), self.output()).await.expect(word));
        }
    }

    pub async fn press(&self, keys: &str) {
        self.channel.data_bytes(keys.as_bytes().to_vec()).await.expect("the key is sent");
    }
}

pub fn percentile_ms(times: &mut [Duration], percent: usize) -> f64 {
    times.sort_unstable();
    times[(times.len() * percent / 100).min(times.len() - 1)].as_secs_f64() * 1000.0
}

/// Lets the first so many members in, each by their own key.
pub fn register_keys(data: &Path, members: usize) {
    let mut keys = String::new();
    for number in 0..members {
        let public_key = key(number).public_key().to_openssh().expect("a key");
        keys += &format!("{} {public_key}\n", name(number));
    }
    fs::create_dir(data.join("server")).expect("the server's folder");
    fs::write(data.join("server/keys"), keys).expect("the keys");
}

/// Adds up the numbers on those lines of a file in `/proc` that start with a name.
pub fn sum_of_field(file: &Path, name: &str) -> f64 {
    let text = fs::read_to_string(file).unwrap_or_default();
    let lines = text.lines().filter(|line| line.starts_with(name));
    lines.filter_map(|line| line.split_whitespace().nth(1)?.parse::<f64>().ok()).sum()
}
