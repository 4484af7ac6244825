//! The answers to a client's requests. All that is not named here, such as forwarding, russh refuses.

use std::sync::Arc;

use russh::{
    Channel, ChannelId, MethodKind, Pty,
    keys::PublicKey,
    server::{
        Auth, ChannelOpenHandle, Handler, Msg, PublicKeyOffer, Response, Session, VerifiedPublicKey,
    },
};
use tokio::sync::{oneshot, watch};

use crate::{
    members::Members, refusal::LoginRefusal, request::is_allowed_variable, roster::fingerprint,
};

/// A client that has proved that it holds a key.
pub struct Caller {
    pub user: String,
    pub key: PublicKey,
}

/// What the handler passes on to its connection.
pub struct Login {
    pub opened: oneshot::Receiver<(Caller, Channel<Msg>)>,
    /// This says why the client has not been let in, if it has tried and failed.
    pub refusal: watch::Receiver<Option<LoginRefusal>>,
}

pub struct SshHandler {
    members: Arc<Members>,
    caller: Option<Caller>,
    /// A connection has one session.
    opened: Option<oneshot::Sender<(Caller, Channel<Msg>)>>,
    refusal: watch::Sender<Option<LoginRefusal>>,
}

impl SshHandler {
    pub fn new(members: Arc<Members>) -> (Self, Login) {
        let (open, opened) = oneshot::channel();
        let refusal = watch::Sender::new(None);
        let login = Login { opened, refusal: refusal.subscribe() };
        (Self { members, caller: None, opened: Some(open), refusal }, login)
    }
}

impl Handler for SshHandler {
    type Error = russh::Error;

    /// A key is refused here only if the client may have a better one. Every other refusal waits for
    /// the session, where even a client that asks no questions of its user is told why.
    async fn auth_publickey_offered(
        &mut self,
        user: &str,
        offer: PublicKeyOffer<'_>,
    ) -> Result<Auth, Self::Error> {
        let key = fingerprint(offer.public_key);
        if let Ok(roster) = self.members.roster().await
            && let Err(refusal) = roster.check_offer(key, user)
        {
            // That a key is revoked says more than that the next one is a stranger's.
            if !matches!(*self.refusal.borrow(), Some(LoginRefusal::Revoked)) {
                self.refusal.send_replace(Some(refusal));
            }
            return Ok(Auth::reject());
        }
        Ok(Auth::Accept)
    }

    /// The client has signed with its key by now, which it had not when it only offered it.
    async fn auth_publickey(
        &mut self,
        user: &str,
        key: VerifiedPublicKey<'_>,
    ) -> Result<Auth, Self::Error> {
        self.caller = Some(Caller { user: user.into(), key: key.public_key.clone() });
        self.refusal.send_replace(None);
        Ok(Auth::Accept)
    }

    /// A client turns to this when it has run out of keys. It lets nobody in, and only says why.
    async fn auth_keyboard_interactive<'a>(
        &'a mut self,
        _: &str,
        _: &str,
        response: Option<Response<'a>>,
    ) -> Result<Auth, Self::Error> {
        if response.is_some() {
            // Were this method still offered, the client would show the reason three times.
            let methods = [MethodKind::PublicKey][..].into();
            return Ok(Auth::Reject {
                proceed_with_methods: Some(methods),
                partial_success: false,
            });
        }
        let mut why = String::new();
        self.refusal
            .send_modify(|refusal| why = refusal.get_or_insert(LoginRefusal::NoKey).to_string());
        Ok(Auth::Partial { name: "".into(), instructions: why.into(), prompts: Vec::new().into() })
    }

    async fn channel_open_session(
        &mut self,
        channel: Channel<Msg>,
        reply: ChannelOpenHandle,
        _: &mut Session,
    ) -> Result<(), Self::Error> {
        if let (Some(opened), Some(caller)) = (self.opened.take(), self.caller.take()) {
            reply.accept().await;
            _ = opened.send((caller, channel));
        }
        Ok(())
    }

    async fn pty_request(
        &mut self,
        channel: ChannelId,
        _: &str,
        _: u32,
        _: u32,
        _: u32,
        _: u32,
        _: &[(Pty, u32)],
        session: &mut Session,
    ) -> Result<(), Self::Error> {
        session.channel_success(channel)
    }

    /// PuTTY takes no keys until each of these has been answered.
    async fn env_request(
        &mut self,
        channel: ChannelId,
        name: &str,
        value: &str,
        session: &mut Session,
    ) -> Result<(), Self::Error> {
        if is_allowed_variable(name, value) {
            session.channel_success(channel)
        } else {
            session.channel_failure(channel)
        }
    }

    async fn shell_request(
        &mut self,
        channel: ChannelId,
        session: &mut Session,
    ) -> Result<(), Self::Error> {
        session.channel_success(channel)
    }

    /// Nothing that it names is ever run. It succeeds so that the client stays to be told so.
    async fn exec_request(
        &mut self,
        channel: ChannelId,
        _: &[u8],
        session: &mut Session,
    ) -> Result<(), Self::Error> {
        session.channel_success(channel)
    }

    async fn subsystem_request(
        &mut self,
        channel: ChannelId,
        _: &str,
        session: &mut Session,
    ) -> Result<(), Self::Error> {
        session.channel_failure(channel)
    }

    async fn x11_request(
        &mut self,
        channel: ChannelId,
        _: bool,
        _: &str,
        _: &str,
        _: u32,
        session: &mut Session,
    ) -> Result<(), Self::Error> {
        session.channel_failure(channel)
    }
}
