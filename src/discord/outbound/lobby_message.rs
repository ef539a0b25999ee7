//! Keeps a lobby's message true while many players edit it at once.
//!
//! Each press is answered with an edit of the same message, and Discord may apply those edits in any order. So if edits
//! have overlapped, whoever finishes last sends the newest state once more.

use std::{
    sync::{Arc, Mutex},
    time::Instant,
};

use super::Post;
use crate::service::lock;

#[derive(Default)]
pub struct LobbyMessage(Mutex<Edits>);

#[derive(Default)]
struct Edits {
    /// The newest state that anyone has sent, with the time at which the lobby was in that state.
    newest: Option<(Instant, Post)>,
    on_their_way: usize,
    /// The message may show an older state than the newest.
    is_in_doubt: bool,
}

/// An edit of a lobby's message.
pub struct LobbyEdit {
    /// Take this before changing the lobby, so that an edit which starts late still learns of the newer ones.
    pub message: Arc<LobbyMessage>,
    pub as_of: Instant,
    pub post: Post,
}

impl LobbyEdit {
    /// Call this before sending `post`, and afterwards send whatever `next_correction` returns.
    pub fn begin(&self) {
        let mut edits = lock(&self.message.0);
        let is_outdated = edits.newest.as_ref().is_some_and(|(newest, _)| *newest > self.as_of);
        edits.is_in_doubt |= is_outdated || edits.on_their_way > 0;
        edits.on_their_way += 1;
        if !is_outdated {
            edits.newest = Some((self.as_of, self.post.clone()));
        }
    }

    /// Returns the post to send next. Returns None, and ends this edit, if the message is true or if another edit that
    /// is still on its way will correct it.
    pub fn next_correction(&self) -> Option<Post> {
        let mut edits = lock(&self.message.0);
        if edits.on_their_way == 1 && std::mem::take(&mut edits.is_in_doubt) {
            return edits.newest.clone().map(|(_, post)| post);
        }
        edits.on_their_way -= 1;
        None
    }
}
