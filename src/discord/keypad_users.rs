//! The keypad follows a match: whoever has used it gets a fresh one under each new hand, and the old one is removed.
//!
//! A player who is looking at a keypad is also told of a last call, because the hand's own message may be out of sight.
//!
//! All this goes through the token of the player's latest tap, so it costs none of Discord's global limit. The tokens are
//! only in memory, because a tap must not need the database. After a restart, a player opens the keypad once more.

use std::{
    collections::HashMap,
    sync::{Arc, Mutex},
};

use itertools::Itertools;

use super::{
    App,
    outbound::{Post, reply::Reply},
    request::{Asked, Request},
};
use crate::{
    audience::Token,
    game::{Deal, GameId, LastCall, MessageId, Millis, Place, PlayerId, Timestamp},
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
    /// True if the player's latest tap solved the hand.
    has_solved: bool,
    /// The last call on this round that the player has been told of.
    told_of: Option<LastCall>,
}

/// What a use of a keypad has changed.
#[derive(Default)]
struct Noted {
    is_first_of_round: bool,
    /// The untouched keypad that the player had been sent for this round.
    untouched: Option<User>,
}

/// Notes who has used a keypad, after `reply` has been sent. `follow_up` is the reply's message, if it went as one.
pub fn note_reply(app: &Arc<App>, request: &Request, reply: &Reply, follow_up: Option<MessageId>) {
    let (round, is_tap, post) = match (&request.asked, reply) {
        (Asked::Tap(pad, _), Reply::Update(post)) => (pad.hand().round(), true, post),
        (_, Reply::Private(post) | Reply::Update(post)) => (post.keypad_of_round, false, post),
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
        has_solved: post.keypad_of_round.is_none(),
        told_of: None,
    };
    let game = app.service.cache.series(caller.place, round);
    let Noted { is_first_of_round, untouched } =
        app.keypad_users.note(caller.place, game, caller.player.id, user);
    // A keypad that the player did not ask for counts as opening the hand only from its first tap.
    if is_first_of_round && is_tap {
        let caller = caller.clone();
        app.spawn(|app| async move { _ = app.service.note_opened(&caller, round).await });
    } else if let Some(spare) = untouched {
        app.spawn(|app| async move { spare.remove_keypad(&app).await });
    }
}

/// Tells those who are holding a keypad of the last call that `deal` shows, if it shows one.
pub fn tell_of_last_call(app: &Arc<App>, place: Place, deal: &Deal) {
    let Some(call) = deal.last_call else { return };
    for User { token, language, .. } in
        app.keypad_users.unaware_of(place, deal.number, call, app.service.now())
    {
        let warning = Post::new(language.last_call_for_keypad(call)).private();
        app.spawn(|app| async move {
            if let Err(failure) = app.rest.follow_up(&token, &warning).await {
                failure.log("tell of a last call");
            }
        });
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
                    Err(failure) => {
                        app.keypad_users.forget(place, player, &user);
                        return failure.log("send a keypad");
                    }
                }
            }
            user.remove_keypad(&app).await;
        });
    }
}

impl User {
    async fn remove_keypad(&self, app: &App) {
        // The player may have dismissed it already.
        let _ = match self.follow_up {
            Some(message) => app.rest.delete_follow_up(&self.token, message).await,
            None => app.rest.delete_reply(&self.token).await,
        };
    }

    fn holds_an_untouched_keypad(&self) -> bool {
        (1..=MOST_UNUSED).contains(&self.unused)
    }
}

impl KeypadUsers {
    /// Returns true if the player's next tap opens the hand, which brings its full time back.
    pub fn tap_restores_the_time(&self, place: Place, player: PlayerId) -> bool {
        let matches = lock(&self.0);
        let user = matches.get(&place).and_then(|known| known.users.get(&player));
        user.is_some_and(|user| {
            user.holds_an_untouched_keypad() && user.told_of.is_none_or(|call| !call.is_final)
        })
    }

    /// Stores a player's latest use. `game` is None if the keypad's round is not in play, as between two hands.
    fn note(&self, place: Place, game: Option<GameId>, player: PlayerId, user: User) -> Noted {
        let mut matches = lock(&self.0);
        if let Some(game) = game.filter(|&game| matches.get(&place).is_none_or(|known| known.game != game)) {
            // Old matches are cleared out only when the map would otherwise grow, which keeps the cost of a tap constant.
            if matches.len() == matches.capacity() {
                matches.retain(|_, old| old.users.values().any(|old| old.token.expires_at > user.used_at.at));
            }
            matches.insert(place, Match { game, users: HashMap::new() });
        }
        let Some(Match { users, .. }) = matches.get_mut(&place) else { return Noted::default() };
        let known = users.get(&player).filter(|known| known.round == user.round);
        let is_first_of_round = game.is_some() && known.is_none_or(|known| known.unused > 0);
        let untouched = known.filter(|known| is_first_of_round && known.holds_an_untouched_keypad()).cloned();
        if is_first_of_round || known.is_some_and(|known| known.used_at < user.used_at) {
            let told_of = known.and_then(|known| known.told_of);
            users.insert(player, User { told_of, ..user });
        }
        Noted { is_first_of_round, untouched }
    }

    /// Returns the players who are still to be told of a last call, and notes that they are told.
    fn unaware_of(&self, place: Place, round: i64, call: LastCall, now: Millis) -> Vec<User> {
        let mut matches = lock(&self.0);
        let users = matches.get_mut(&place).into_iter().flat_map(|known| known.users.values_mut());
        let is_cut_short = |user: &User| match call.is_final {
            true => !user.has_solved && user.unused <= MOST_UNUSED,
            // Any other call waits for all who used a keypad on this hand or on the one before.
            false => user.unused == MOST_UNUSED,
        };
        let unaware = users.filter(|user| {
            let is_told = user.told_of.is_some_and(|told| told.is_final == call.is_final);
            user.round == round && user.token.expires_at > now && is_cut_short(user) && !is_told
        });
        unaware.update(|user| user.told_of = Some(call)).map(|user| user.clone()).collect()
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
            (user.has_solved, user.told_of) = (false, None);
            (player, user.clone())
        });
        moved.collect()
    }

    /// Forgets a player whose keypad could not be sent, unless they have used a keypad since.
    fn forget(&self, place: Place, player: PlayerId, user: &User) {
        if let Some(Match { users, .. }) = lock(&self.0).get_mut(&place) {
            users.retain(|&id, known| id != player || known.used_at != user.used_at);
        }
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
