//! Answers to solo hands that are typed in a direct message with the bot.

use crate::{
    discord::{App, outbound::Post},
    game::{HandState, Place, View},
    service::{Caller, Error, Typed, TypedAlone},
    text::{Language, say},
};

/// Plays a direct message as an answer to a solo hand, and replies. Returns false if it is not meant for a solo hand.
pub async fn answer(app: &App, place: Place, Typed { player, timestamp, text, .. }: &Typed) -> bool {
    let caller = Caller {
        place,
        channel_path: vec![place.channel()],
        player: player.clone(),
        timestamp: *timestamp,
        moderator: false,
    };
    // While this is held, a sprint waits for the answer instead of ending by itself.
    let _pass = app.service.traffic.admit(place, player.id);
    let posts = match app.service.answer_typed_alone(&caller, text).await {
        Ok(None) => return false,
        Ok(Some((hand, outcome))) => {
            let language = Language::of(hand.language.as_deref());
            match outcome {
                TypedAlone::Played(view) => replies(app, &caller, language, &view).await,
                TypedAlone::Tip(tip) => vec![Post::new(language.solo_tip(tip, hand.id))],
                TypedAlone::Chat => Vec::new(),
            }
        }
        // If a round is in play here, leave the message to it. The round reports the outage itself, and reads the
        // message back afterwards.
        Err(Error::Database(_)) if app.service.cache.has_round(place) => return false,
        Err(error @ Error::Database(_)) => {
            app.metrics.database_failed(&error);
            vec![Post::new(say!(Language::of(None), "trouble-database"))]
        }
        // This message was already handled, or an earlier message has just finished the hand.
        Err(Error::Repeat | Error::Refused(_)) => Vec::new(),
    };
    for post in posts {
        let posted = app.rest.post(place.channel(), &post, rand::random_range(0..i64::MAX), None).await;
        let _ = posted.inspect_err(|failure| failure.log("answer a direct message"));
    }
    true
}

async fn replies(app: &App, caller: &Caller, language: Language, view: &View) -> Vec<Post> {
    if view.is_miss() {
        return language.effect(view, caller.player.id).map(Post::new).into_iter().collect();
    }
    // The next practice hand is dealt at once, so that a player who types does not have to press a button. If that
    // fails, the result keeps its button.
    if let HandState::PracticeOver(result) = &view.hand
        && let Ok((next, is_new)) =
            app.service.practise_after_typing(caller, result.hand.drill, language.code()).await
    {
        return vec![
            Post::practice_result(language, result, None, true),
            Post::practice(language, &next, is_new, None),
        ];
    }
    Post::solo(language, &view.hand, true).into_iter().collect()
}
