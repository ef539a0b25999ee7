//! The private message that shows a player their hand, or how it ended.

use itertools::Itertools;

use super::Post;
use crate::{
    audience::LivePractice,
    discord::{
        button::{Action, Button, Drill},
        pad::Pad,
    },
    game::{DailyView, Deal, HandId, HandState, Loss, Millis, PracticeResult, SECOND, SprintResult},
    puzzle::Keypad,
    text::{Language, say},
};

impl Post {
    /// Builds a keypad with no steps on it. Returns `None` if the hand is no longer in play.
    pub fn fresh_keypad(language: Language, state: &HandState, note: Option<String>) -> Option<Self> {
        let pad = match state {
            HandState::Round { round, .. } => Pad::of_round(round.number, round.terms, round.deadline),
            HandState::Daily(daily) => Pad::of_daily(&daily.play),
            HandState::Sprint(sprint) => {
                Pad::Sprint(sprint.id, sprint.position, sprint.score(), sprint.ends_at / SECOND)
            }
            HandState::Practice(number, hand) => Pad::of_practice(*number, hand),
            HandState::PastRound { .. } | HandState::SprintOver(_) | HandState::PracticeOver(_) => {
                return None;
            }
        };
        Some(Self::keypad(language, pad, &Keypad::new(state.in_play()?.1.clone()), note))
    }

    pub fn keypad_for_deal(language: Language, deal: &Deal, deadline: Millis) -> Self {
        let pad = Pad::of_round(deal.number, deal.terms, deadline);
        Self::keypad(language, pad, &Keypad::new(deal.puzzle.clone()), None)
    }

    /// Builds the message that a solo game is played in. Returns `None` for a round, whose cards are in the channel.
    pub fn solo(language: Language, state: &HandState, may_embed: bool) -> Option<Self> {
        match state {
            HandState::Round { .. } | HandState::PastRound { .. } => None,
            HandState::Daily(daily) => Some(Self::daily(language, daily, may_embed)),
            HandState::Sprint(sprint) => {
                Self::fresh_keypad(language, state, language.last_sprint_move(sprint))
            }
            HandState::Practice(..) => Self::fresh_keypad(language, state, None),
            HandState::SprintOver(result) => Some(Self::sprint_result(language, result, may_embed)),
            HandState::PracticeOver(result) => {
                let next = Button::Practise(result.hand.drill.map(Drill::from));
                Some(Self::practice_result(language, result, Some(next), may_embed))
            }
        }
    }

    /// Asks whether to give up on a hand. `resume` is the button that brings the hand back.
    pub fn ask_before_giving_up(language: Language, hand: HandId, loss: Loss, resume: Button) -> Self {
        let resume = resume.labelled(say!(language, "button-resume"), true);
        Self::new(language.loss(loss)).row([resume, Button::Play(hand, Action::GiveUpAnyway).draw(language)])
    }

    pub fn daily(language: Language, view: &DailyView, may_embed: bool) -> Self {
        let (post, day) =
            (Self::embed(language.daily(view), view.play.hand.round.dealt.level, may_embed), view.play.day());
        if view.play.is_finished() {
            return post.buttons(language, view.can_be_shared.then_some(Button::DailyShare(day)));
        }
        let actions = [Action::Keypad, Action::Answer, Action::Hint, Action::GiveUp];
        let actions =
            actions.into_iter().filter(|&it| it != Action::Hint || view.play.hand.round.terms.hints);
        post.buttons(language, actions.map(|action| Button::Play(HandId::Daily(day), action)))
    }

    /// Builds the keypad of a practice hand that the player has just opened. `is_new` is false if the hand was already
    /// open. `note` is shown above the remarks on the hand.
    pub fn practice(
        language: Language,
        LivePractice { number, hand, .. }: &LivePractice,
        is_new: bool,
        note: Option<String>,
    ) -> Self {
        let notes = note.into_iter().chain(language.practice_note(hand, is_new)).join("\n");
        Self::keypad(
            language,
            Pad::of_practice(*number, hand),
            &Keypad::new(hand.graded.dealt.puzzle.clone()),
            Some(notes),
        )
    }

    pub fn practice_result(
        language: Language,
        result: &PracticeResult,
        next: Option<Button>,
        may_embed: bool,
    ) -> Self {
        let dealt = &result.hand.graded.dealt;
        let another_way = (result.answer.is_some() && dealt.solutions > 1)
            .then(|| Button::AnotherWay(dealt.puzzle.hand().clone()));
        Self::embed(language.practice_result(result), dealt.level, may_embed)
            .buttons(language, next.into_iter().chain(another_way))
    }

    pub fn sprint_result(language: Language, result: &SprintResult, may_embed: bool) -> Self {
        let again = Button::SprintStart(None).labelled(say!(language, "button-new-sprint"), true);
        let challenge = (result.has_company && result.challenge.is_none())
            .then(|| Button::Challenge(result.id).draw(language));
        Self::embed(language.sprint_result(result), None, may_embed).row([again].into_iter().chain(challenge))
    }
}
