//! The keypad follows a match: whoever has used it gets a fresh one under each new hand, and the old one is removed.
//!
//! Both go through the token of the player's latest tap, so they cost none of Discord's global limit. The tokens are
//! only in memory, because a tap must not need the database. After a restart, a player opens the keypad once more.

use std::{
    collections::HashMap,
    sync::{Arc, Mutex},
};

use super::{
    App,
    outbound::{Post, reply::Reply},
    request::{Asked, Request},
};
use crate::{
    audience::Token,
    game::{Deal, GameId, MessageId, Millis, Place, PlayerId, Timestamp},
    service::lock,
    text::Language,
};

/// A player gets no more keypads once they have left this many in a row untouched.
const MOST_UNUSED: u8 = 2;

#[derive(Default)]
pub struct KeypadUsers(Mutex<HashMap<Place, Match>>);

struct Match {
    game: GameId,
    users: HashMap<PlayerId, User>,
}

#[derive(Clone)]
struct User {
    token: Token,
    used_at: Timestamp,
    language: Language,
    /// The round that the player's keypad shows.
    round: i64,
    /// The keypad's message, if it is a follow-up. Otherwise it is the token's first response.
    follow_up: Option<MessageId>,
    /// How many keypads the player has been sent since they last used one.
    unused: u8,
}

/// Notes who has used a keypad, after `reply` has been sent. `follow_up` is the reply's message, if it went as one.
pub fn note_reply(app: &Arc<App>, request: &Request, reply: &Reply, follow_up: Option<MessageId>) {
    let (round, is_tap) = match (&request.asked, reply) {
        (Asked::Tap(pad, _), Reply::Update(_)) => (pad.hand().round(), true),
        (_, Reply::Private(post) | Reply::Update(post)) => (post.keypad_of_round, false),
        _ => return,
    };
    let (Some(round), caller) = (round, &request.caller) else { return };
    let Request { token, language, .. } = request;
    let user = User {
        token: token.clone(),
        used_at: caller.timestamp,
        language: *language,
        round,
        follow_up,
        unused: 0,
    };
    let game = app.service.cache.series(caller.place, round);
    // A keypad that the player did not ask for counts as opening the hand only from its first tap.
    if app.keypad_users.note(caller.place, game, caller.player.id, user) && is_tap {
        let caller = caller.clone();
        app.spawn(|app| async move { _ = app.service.note_opened(&caller, round).await });
    }
}

/// Replaces the keypads of a match's players, after the cards of `deal` have been posted at the time `shown_at`.
pub fn follow(app: &Arc<App>, place: Place, deal: &Deal, shown_at: Millis) {
    for (player, user) in app.keypad_users.move_on(place, deal, app.service.now()) {
        let keypad = (user.unused <= MOST_UNUSED)
            .then(|| Post::keypad_for_deal(user.language, deal, shown_at + deal.terms.timer).private());
        app.spawn(|app| async move {
            if let Some(keypad) = keypad {
                match app.rest.follow_up(&user.token, &keypad).await {
                    Ok(Some(sent)) => app.keypad_users.note_sent(place, player, &user, sent.id.into()),
                    Ok(None) => {}
                    // The old keypad stays, because its Next hand still leads on.
                    Err(failure) => return failure.log("send a keypad"),
                }
            }
            // The player may have dismissed the old keypad already.
            let _ = match user.follow_up {
                Some(message) => app.rest.delete_follow_up(&user.token, message).await,
                None => app.rest.delete_reply(&user.token).await,
            };
        });
    }
}

impl KeypadUsers {
    /// Stores a player's latest use. `game` is None if the keypad's round is not in play, as between two hands. Returns
    /// true if this is the player's first use of the round in play.
    fn note(&self, place: Place, game: Option<GameId>, player: PlayerId, user: User) -> bool {
        let mut matches = lock(&self.0);
        if let Some(game) = game.filter(|&game| matches.get(&place).is_none_or(|known| known.game != game)) {
            if matches.len() == matches.capacity() {
                matches.retain(|_, old| old.users.values().any(|old| old.token.expires_at > user.used_at.at));
            }
            matches.insert(place, Match { game, users: HashMap::new() });
        }
        let Some(Match { users, .. }) = matches.get_mut(&place) else { return false };
        let known = users.get(&player).filter(|known| known.round == user.round);
        let is_first = game.is_some() && known.is_none_or(|known| known.unused > 0);
        if is_first || known.is_some_and(|known| known.used_at < user.used_at) {
            users.insert(player, user);
        }
        is_first
    }

    /// Moves the match's players on to a new hand. Returns those whose keypads are to be replaced or removed.
    fn move_on(&self, place: Place, deal: &Deal, now: Millis) -> Vec<(PlayerId, User)> {
        let mut matches = lock(&self.0);
        let Some(Match { users, .. }) = matches.get_mut(&place).filter(|it| Some(it.game) == deal.game)
        else {
            return Vec::new();
        };
        users.retain(|_, user| user.token.expires_at > now && user.unused <= MOST_UNUSED);
        let behind = users.iter_mut().filter(|(_, user)| user.round < deal.number);
        let moved = behind.map(|(&player, user)| {
            (user.round, user.unused) = (deal.number, user.unused + 1);
            (player, user.clone())
        });
        moved.collect()
    }

    /// Stores the message of the keypad that was sent to `user`, unless they have used a keypad since.
    fn note_sent(&self, place: Place, player: PlayerId, user: &User, message: MessageId) {
        let mut matches = lock(&self.0);
        let known = matches.get_mut(&place).and_then(|known| known.users.get_mut(&player));
        if let Some(known) = known.filter(|known| known.used_at == user.used_at) {
            known.follow_up = Some(message);
        }
    }
}
