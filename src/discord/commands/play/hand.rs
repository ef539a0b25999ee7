//! The buttons and the form that every kind of hand has.

use std::sync::Arc;

use serenity::all::{CreateActionRow, CreateInputText, CreateModal, InputTextStyle};

use crate::{
    discord::{
        App,
        button::{Action, Button},
        outbound::{Post, reply::Reply},
        request::Request,
    },
    game::{Answer, Effect, HandId, Move, Refusal, Tip, View},
    service::Result,
    text::say,
};

pub async fn press(app: &Arc<App>, request: &Request, hand: HandId, action: Action) -> Result<Reply> {
    let wanted = match action {
        Action::Keypad => return open_keypad(app, request, hand).await.map(Reply::Private),
        Action::Answer => return open_form(app, request, hand).await,
        Action::Hint => Move::Hint,
        Action::NoSolution => Move::Answer(Answer::Claim),
        Action::GiveUp => return give_up(app, request, hand, Button::Play(hand, Action::Resume)).await,
        Action::GiveUpAnyway => Move::GiveUp,
        Action::Resume => Move::Open,
    };
    play(app, request, hand, wanted).await
}

async fn play(app: &App, request: &Request, hand: HandId, wanted: Move<'_>) -> Result<Reply> {
    Ok(reply(request, &app.service.play(&request.caller, hand, wanted).await?, None, Reply::Update))
}

/// Gives up on a hand, or asks first if that would cost something. `resume` is then the button for going on.
pub async fn give_up(app: &App, request: &Request, hand: HandId, resume: Button) -> Result<Reply> {
    match app.service.cost_of_giving_up(&request.caller, hand).await? {
        Some(loss) => Ok(Reply::Update(Post::ask_before_giving_up(request.language, hand, loss, resume))),
        None => play(app, request, hand, Move::GiveUp).await,
    }
}

pub async fn submit_form(app: &App, request: &Request, hand: HandId, text: &str) -> Result<Reply> {
    let view = app.service.play(&request.caller, hand, Move::Answer(Answer::Sent(text))).await?;
    Ok(reply(request, &view, Some(text), Reply::Update))
}

/// Tells the player privately what their move did. If the move advanced a solo game instead, the reply is the game's
/// new message, which `make_reply` turns into a `Reply`. `written` is the text of the answer, if the move was an answer.
pub fn reply(
    request @ &Request { language, .. }: &Request,
    view: &View,
    written: Option<&str>,
    make_reply: fn(Post) -> Reply,
) -> Reply {
    let Some(mut text) = language.effect(view, request.caller.player.id) else {
        return Post::solo(language, &view.hand, request.may_embed()).map_or(Reply::Silent, make_reply);
    };
    let step = written.zip(view.hand.in_play()).and_then(|(written, (_, puzzle))| puzzle.lone_step(written));
    if view.is_miss() && step.is_some_and(|step| step.is_equation) {
        text = format!("{text}\n{}", language.tip(Tip::StepsInOneMessage));
    }
    Reply::Private(Post::new(text).buttons(language, next_round(view).filter(|_| view.hand.is_late())))
}

/// Returns the button that leads to the game's next round, if the player is done with this round.
pub fn next_round(view: &View) -> Option<Button> {
    view.leads_to_next_round().then_some(Button::KeypadInPlay)
}

/// Opens the keypad for the round that is now in play. If the pressed button is on an old, private keypad, the new
/// keypad replaces that message.
pub async fn open_next_keypad(app: &Arc<App>, request: &Request) -> Result<Reply> {
    let keypad = open_keypad(app, request, app.service.round_in_play(request.caller.place).await?).await?;
    Ok(if request.pressed.is_public { Reply::Private(keypad) } else { Reply::Update(keypad) })
}

async fn open_keypad(
    app: &Arc<App>,
    request @ &Request { language, .. }: &Request,
    hand: HandId,
) -> Result<Post> {
    let view = open(app, request, hand).await?;
    Ok(match language.effect(&view, request.caller.player.id) {
        Some(text) => Post::new(text).buttons(language, next_round(&view)),
        None => Post::fresh_keypad(language, &view.hand, None).ok_or(Refusal::RoundOver)?,
    })
}

/// Opens the form for typing an answer. Its title repeats the cards, because on a phone the form hides them.
async fn open_form(
    app: &Arc<App>,
    request @ &Request { language, .. }: &Request,
    hand: HandId,
) -> Result<Reply> {
    let view = open(app, request, hand).await?;
    let Some((hand, puzzle)) = view.hand.in_play() else {
        return Ok(Reply::Update(
            Post::solo(language, &view.hand, request.may_embed()).ok_or(Refusal::RoundOver)?,
        ));
    };
    let title = say!(language, "form-title", target = puzzle.target(), hand = puzzle.hand().to_string());
    let field = CreateInputText::new(InputTextStyle::Short, say!(language, "form-label"), "expression")
        .placeholder(say!(language, "form-placeholder"));
    let form = CreateModal::new(request.access.form_id(&Button::Play(hand, Action::Answer)), title);
    Ok(Reply::Form(form.components(vec![CreateActionRow::InputText(field)])))
}

async fn open(app: &Arc<App>, request: &Request, hand: HandId) -> Result<View> {
    let view = app.service.play(&request.caller, hand, Move::Open).await?;
    if let (Effect::FirstLook, HandId::Round(number)) = (&view.effect, hand) {
        // That the player has opened the hand is saved in the background, so that the reply does not wait for it.
        let caller = request.caller.clone();
        app.spawn(|app| async move { _ = app.service.note_opened(&caller, number).await });
    }
    Ok(view)
}
