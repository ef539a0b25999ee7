//! Answers to solo hands that are typed in a direct message with the bot.

use crate::{
    discord::{App, outbound::Post},
    game::{HandState, Place},
    service::{Caller, Error, Result, Typed},
    text::{Language, say},
};

/// Plays a direct message as an answer to a solo hand, and replies. Returns false if it is not meant for a solo hand.
pub async fn answer(app: &App, place: Place, Typed { player, timestamp, text, .. }: &Typed) -> bool {
    let caller = Caller {
        place,
        nesting: vec![place.channel()],
        player: player.clone(),
        timestamp: *timestamp,
        moderator: false,
    };
    let posts = match replies(app, &caller, text).await {
        Ok(None) => return false,
        Ok(Some(posts)) => posts,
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

async fn replies(app: &App, caller: &Caller, text: &str) -> Result<Option<Vec<Post>>> {
    let Some((view, language)) = app.service.answer_typed_alone(caller, text).await? else { return Ok(None) };
    let language = Language::of(language.as_deref());
    Ok(Some(match &view.hand {
        _ if view.is_miss() => language.effect(&view, caller.player.id).map(Post::new).into_iter().collect(),
        // The next practice hand is dealt at once, so that a player who types does not have to press a button.
        HandState::PracticeOver(result) => {
            let next = match app.service.practise_on(caller, result.hand.drill, language.code()).await {
                Ok((next, is_new)) => Post::practice(language, &next, is_new, None),
                Err(Error::Refused(refusal)) => Post::new(language.refusal(&refusal)),
                Err(error) => return Err(error),
            };
            vec![Post::practice_result(language, result, true), next]
        }
        state => Post::solo(language, state, true).into_iter().collect(),
    }))
}
