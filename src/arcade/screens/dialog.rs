//! Menus in a window, described by their items.

use std::fmt::Display;

use super::{
    name_tag::{self, Owner},
    shared::{BACK_HINT, CHANGE_HINT, SELECT_HINT, UP_DOWN_HINT, is_back},
};
use crate::{
    arcade::{
        cabinet::Presence,
        game_list::GameRef,
        navigation::{Edit, Landmark, Reply, Screen},
        world::World,
    },
    games::Offer,
    input::{Command, Signal, menu},
    raster::{Canvas, Ramp, Rect, palette::*},
    settings::Setting,
    text::{Message, console as text},
    ui::{
        Feedback, Hint, List, Row, STAGE, Selection, Value,
        theme::{self, BODY},
    },
};

const MAX_ROWS: usize = 13;
/// What leaves room for the title's plate.
const TALLEST: i32 = STAGE.h - 8;
const MARGIN: i32 = 14;
const HEAD: i32 = 22;

/// What choosing a row does. An adjusted row gets the steps to take, which are negative for left.
type Act = Box<dyn Fn(&World, i32) -> Reply>;

pub struct Item {
    pub row: Row,
    pub help: String,
    /// What the help is at other values. The dialog has room for all, so that it keeps its size.
    other_helps: Vec<Message>,
    act: Act,
    /// The steps of each repeat of a held direction.
    stride: i32,
    side_act: Option<SideAct>,
    /// Whose the row is, in a menu where that differs from row to row.
    owner: Option<Owner>,
}

/// A second thing that a row does, on Right.
struct SideAct {
    hint: Message,
    act: Box<dyn Fn() -> Reply>,
}

impl Item {
    pub fn new(row: Row, act: impl Fn(&World, i32) -> Reply + 'static) -> Self {
        let act = Box::new(act);
        Self { row, help: String::new(), other_helps: Vec::new(), act, stride: 1, side_act: None, owner: None }
    }

    pub fn button(label: impl Into<String>, act: impl Fn(&World) -> Reply + 'static) -> Self {
        Self::new(Row::button(label), move |world, _| act(world))
    }

    /// A row that leads to another page.
    pub fn link(label: impl Into<String>, help: Message, open: impl Fn(&World) -> Reply + 'static) -> Self {
        Self::new(Row::noted(label, "→"), move |world, _| open(world)).help(help)
    }

    /// A row for one of the player's settings.
    pub fn setting(world: &World, setting: &'static Setting) -> Self {
        let value = world.settings().get(setting);
        let adjust = move |_: &World, direction| Reply::Edit(Edit::Setting(setting, setting.stepped(value, direction)));
        Self::at_value(setting, value, adjust)
    }

    /// A row for what every visitor to a cabinet starts with.
    pub fn default_of(world: &World, setting: &'static Setting) -> Self {
        let value = world.data.defaults().get(setting);
        let adjust = move |_: &World, step| Reply::Edit(Edit::Default(setting, setting.stepped(value, step).into()));
        Self::at_value(setting, value, adjust)
    }

    fn at_value(setting: &Setting, value: i32, adjust: impl Fn(&World, i32) -> Reply + 'static) -> Self {
        let item = Self::new(Row::setting(setting, value), adjust).help(setting.help_at(value));
        Self { other_helps: setting.helps().collect(), stride: setting.stride(), ..item }
    }

    /// A row for one of a mode's options, which the player's progress may limit.
    pub fn start_option(world: &World, game: GameRef, option: &'static Setting) -> Self {
        let Some(Offer { value, highest }) = world.data.memory(game).offer(option, world.settings()) else {
            return Self::setting(world, option);
        };
        let adjust = move |_: &World, direction| {
            Reply::Edit(Edit::StartOption(game, option, option.stepped(value, direction).min(highest)))
        };
        Self::at_value(option, value, adjust)
    }

    /// What stepping its value by -1 or 1 asks for.
    pub fn adjust(&self, world: &World, direction: i32) -> Reply {
        (self.act)(world, direction)
    }

    pub fn on_right(self, hint: Message, act: impl Fn() -> Reply + 'static) -> Self {
        Self { side_act: Some(SideAct { hint, act: Box::new(act) }), ..self }
    }

    pub fn owned_by(self, owner: Owner) -> Self {
        Self { owner: Some(owner), ..self }
    }

    pub fn help(self, help: impl Into<String>) -> Self {
        Self { help: help.into(), ..self }
    }
}

/// Passes `signal` to a list of items, and does what was chosen.
pub fn operate(list: &mut List, items: &[Item], signal: &Signal, world: &World, feedback: &mut Feedback) -> Reply {
    let side_act = items.get(list.focus()).and_then(|item| item.side_act.as_ref());
    if let Some(side_act) = side_act.filter(|_| signal.pressed() == Some(menu::RIGHT)) {
        feedback.beep("confirm");
        return (side_act.act)();
    }
    match list.handle(signal, &rows(items), feedback) {
        Some(Selection::Picked(index)) => (items[index].act)(world, 1),
        Some(Selection::Adjusted(index, direction)) => {
            let is_repeat = signal.stepped() != signal.pressed();
            (items[index].act)(world, direction * if is_repeat { items[index].stride } else { 1 })
        }
        None => Reply::Nothing,
    }
}

pub fn rows(items: &[Item]) -> Vec<Row> {
    items.iter().map(|item| item.row.clone()).collect()
}

pub fn hints_for(focused: Option<&Item>) -> Vec<Hint> {
    let adjusts = focused.is_some_and(|item| matches!(item.row.value, Value::Adjustable(_) | Value::Toggle(_)));
    let action = if adjusts { CHANGE_HINT } else { SELECT_HINT };
    let side = focused.and_then(|item| item.side_act.as_ref()).map(|side| Hint::new(&[menu::RIGHT], side.hint));
    [UP_DOWN_HINT, action].into_iter().chain(side).chain([BACK_HINT]).collect()
}

type Items = Box<dyn Fn(&World) -> Vec<Item>>;

/// A titled window that fits itself round a message, some items and their help.
pub struct Dialog {
    name: &'static str,
    /// Worded afresh each time, since a row may change the language.
    title: Box<dyn Display>,
    message: String,
    accent: Ramp,
    /// Where it stands across the screen.
    column: (i32, i32),
    /// Asked afresh each time, so that rows always show the present values.
    items: Items,
    presence: Option<Presence>,
    landmark: Option<Landmark>,
    /// What closes it, besides Back.
    toggle: Option<Command>,
    /// All of it belongs to whoever is playing.
    is_personal: bool,
    list: List,
}

struct Layout {
    window: Rect,
    message: Rect,
    list: Rect,
    help: Rect,
}

impl Dialog {
    pub fn new(
        name: &'static str,
        title: impl Display + 'static,
        accent: Ramp,
        items: impl Fn(&World) -> Vec<Item> + 'static,
    ) -> Self {
        let (title, message, list) = (Box::new(title), String::new(), List::new(Rect::default()));
        Self {
            name,
            title,
            message,
            accent,
            column: (0, 0),
            items: Box::new(items),
            presence: None,
            landmark: None,
            toggle: None,
            is_personal: false,
            list,
        }
        .width(330)
    }

    pub fn known_as(self, landmark: Landmark) -> Self {
        Self { landmark: Some(landmark), ..self }
    }

    /// Asks before something that cannot be undone. The safe answer has the focus.
    pub fn confirm(
        title: Message,
        message: impl Into<String>,
        yes: Message,
        act: impl Fn(&World) -> Reply + Clone + 'static,
    ) -> Reply {
        let items = move |_: &World| {
            let act = act.clone();
            vec![
                Item::button(text::CANCEL, |_| Reply::Close),
                Item::button(yes, move |world| Reply::Close.then(act(world))),
            ]
        };
        Reply::open(Self::new("confirm", title, REDS, items).message(message).width(280))
    }

    pub fn width(self, width: i32) -> Self {
        Self { column: (STAGE.center().x - width / 2, width), ..self }
    }

    pub fn shifted(self, dx: i32) -> Self {
        Self { column: (self.column.0 + dx, self.column.1), ..self }
    }

    pub fn presence(self, presence: Presence) -> Self {
        Self { presence: Some(presence), ..self }
    }

    /// The command that opened it closes it too.
    pub fn toggled_by(self, command: Command) -> Self {
        Self { toggle: Some(command), ..self }
    }

    pub fn personal(self) -> Self {
        Self { is_personal: true, ..self }
    }

    pub fn message(self, message: impl Into<String>) -> Self {
        Self { message: message.into(), ..self }
    }

    fn draw_owners(&self, items: &[Item], layout: &Layout, world: &World, canvas: &mut Canvas) {
        if self.is_personal {
            name_tag::draw_on(
                canvas,
                world,
                layout.window,
                theme::title_plate(layout.window, &self.title.to_string()).right(),
            );
        }
        let mut start = 0;
        for run in items.chunk_by(|one, next| one.owner == next.owner) {
            let rows = self.list.at(layout.list).area_of(start..start + run.len());
            if let Some(owner) = run[0].owner.filter(|_| !rows.is_empty()) {
                name_tag::draw_beside(canvas, world, owner, rows, layout.window.x);
            }
            start += run.len();
        }
    }

    fn layout(&self, items: &[Item]) -> Layout {
        let (x, width) = (self.column.0 + MARGIN, self.column.1 - 2 * MARGIN);
        let height_of =
            |text: &str| if text.is_empty() { 0 } else { BODY.wrap(text, width).len() as i32 * BODY.line_height() + 8 };
        let message = height_of(&self.message);
        let helps = items.iter().flat_map(|item| item.other_helps.iter().map(|help| &**help).chain([&*item.help]));
        let help = helps.map(height_of).max().unwrap_or(0);
        let list = self.list.height_within(items.len().min(MAX_ROWS), TALLEST - HEAD - message - help - MARGIN);
        let height = HEAD + message + list + help + MARGIN - 2;
        let window = Rect::new(self.column.0, (STAGE.h - height) / 2 + 5, self.column.1, height);
        let top = window.y + HEAD;
        Layout {
            window,
            message: Rect::new(x, top + 2, width, message),
            list: Rect::new(x, top + message, width, list),
            help: Rect::new(x, top + message + list + 10, width, help),
        }
    }
}

impl Screen for Dialog {
    fn name(&self) -> &'static str {
        self.name
    }

    fn landmark(&self) -> Option<Landmark> {
        self.landmark
    }

    fn presence(&self) -> Option<Presence> {
        self.presence
    }

    /// Its rows keep the height that they open with, or they would move under whatever was about to choose one.
    fn opened(&mut self, world: &World) -> Reply {
        if world.is_by_touch() {
            self.list = self.list.for_fingers();
        }
        Reply::Nothing
    }

    fn handle(&mut self, signal: &Signal, world: &World, feedback: &mut Feedback) -> Reply {
        if is_back(signal, feedback) || self.toggle.is_some_and(|toggle| signal.pressed() == Some(toggle)) {
            return Reply::Close;
        }
        let items = (self.items)(world);
        self.list = self.list.at(self.layout(&items).list);
        operate(&mut self.list, &items, signal, world, feedback)
    }

    fn draw(&self, world: &World, canvas: &mut Canvas) {
        let items = (self.items)(world);
        let layout = self.layout(&items);
        theme::titled_dialog(canvas, layout.window, &self.title.to_string(), self.accent);
        self.draw_owners(&items, &layout, world, canvas);
        canvas.paragraph(&self.message, layout.message, BODY.color(WHITE).centered());
        self.list.at(layout.list).draw(canvas, &rows(&items), self.accent);
        if let Some(item) = items.get(self.list.focus()).filter(|_| layout.help.h > 0) {
            canvas.fill(Rect { y: layout.help.y - 6, h: 1, ..layout.help }, DUSK);
            canvas.paragraph(&item.help, layout.help, BODY.color(MIST).centered());
        }
    }

    fn hints(&self, world: &World) -> Vec<Hint> {
        hints_for((self.items)(world).get(self.list.focus()))
    }
}
