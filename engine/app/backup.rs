//! The dialog in which a player writes all their saves to one file, or brings such a file back. Every game can open it.

use super::{Context, Session};
use crate::{
    Language,
    math::Color,
    storage::Backup,
    text::Weight,
    ui::{Role, Ui},
};

const DIALOG: &str = "misket backup";
const EXPORT: &str = "misket backup export";
const IMPORT: &str = "misket backup import";
const CLOSE: &str = "misket backup close";
const CONFIRM: &str = "misket backup confirm";
const CANCEL: &str = "misket backup cancel";

/// What the dialog has to say.
pub(super) enum BackupDialog {
    Opened,
    /// With its path, on the desktop.
    Exported(Option<String>),
    /// The player has chosen this file, and is asked whether they mean it.
    Asking(String, Backup),
    Restored,
    NotABackup(String),
    Failed(String),
}

impl Context {
    /// Opens the engine's dialog for writing all saves to one file, and for bringing such a file back. A browser may
    /// delete saves, so offer it in a game's settings. The game isn't updated while it is open, and after a restore it
    /// starts again from [`Game::new`](crate::Game::new).
    pub fn open_backup(&mut self) {
        self.backup = Some(BackupDialog::Opened);
    }
}

impl Session {
    /// Takes the place of the game's update.
    pub(super) fn update_backup(&mut self, dialog: BackupDialog) {
        let ctx = &mut self.ctx;
        ctx.freeze();
        ctx.rest();
        ctx.input.lock_pointer(false);
        if ctx.ui.clicked(IMPORT) {
            ctx.input.pick_file(".json,application/json");
        }
        let folder = self.launchers.first().unwrap_or(&self.app).folder.clone();
        let is_dismissed = ctx.ui.dismissed(DIALOG) || ctx.went_back();
        let next = match (dialog, ctx.input.dropped().first(), ctx.input.bad_drops().first()) {
            (_, Some(file), _) => Ok(match Backup::decode(&file.bytes, &folder) {
                Some(backup) => BackupDialog::Asking(file.name.clone(), backup),
                None => BackupDialog::NotABackup(file.name.clone()),
            }),
            (_, _, Some(name)) => Ok(BackupDialog::NotABackup(name.clone())),
            (BackupDialog::Asking(_, backup), ..) if ctx.ui.clicked(CONFIRM) => self.restore(&backup, &folder),
            (BackupDialog::Asking(..), ..) if is_dismissed || ctx.ui.clicked(CANCEL) => Ok(BackupDialog::Opened),
            _ if is_dismissed || ctx.ui.clicked(CLOSE) => return,
            _ if ctx.ui.clicked(EXPORT) => {
                let backup = ctx.saves.back_up(&folder);
                backup.and_then(|backup| export(ctx, &backup, &folder)).map(BackupDialog::Exported)
            }
            (dialog, ..) => Ok(dialog),
        };
        self.ctx.backup = Some(next.unwrap_or_else(|error| BackupDialog::Failed(error.to_string())));
    }

    /// Whatever is about to be replaced goes to a file of its own first, so this can be undone.
    fn restore(&mut self, backup: &Backup, folder: &str) -> crate::Result<BackupDialog> {
        let ctx = &mut self.ctx;
        self.game.close(ctx);
        let present = ctx.saves.back_up(folder)?;
        if backup.replaces(&present) {
            export(ctx, &present, &format!("{folder}-{}", ctx.settings().language.pick("onceki", "former")))?;
        }
        ctx.saves.restore(backup)?;
        self.start_game();
        Ok(BackupDialog::Restored)
    }
}

fn export(ctx: &mut Context, backup: &Backup, stem: &str) -> crate::Result<Option<String>> {
    let name = format!("{stem}-{}-{}.json", ctx.settings().language.pick("yedek", "backup"), ctx.date());
    ctx.saves.export(&name, &backup.encode())
}

impl BackupDialog {
    pub(super) fn ui(&self, ctx: &Context, ui: &mut Ui) {
        let language = ctx.settings().language;
        let title = language.pick("Kayıt Yedeği", "Backup");
        let buttons = match self {
            Self::Asking(..) => {
                [Some((CANCEL, language.pick("Vazgeç", "Cancel"))), Some((CONFIRM, language.pick("Yükle", "Restore")))]
            }
            _ => [
                Some((EXPORT, language.pick("Dosyaya Kaydet", "Save to a File"))),
                ctx.has_file_picker().then_some((IMPORT, language.pick("Dosyadan Yükle", "Load a File"))),
            ],
        };
        ui.modal(DIALOG, |card| {
            card.padding(20.0, 16.0).gap(10.0).label(title).children(|ui| {
                ui.text(title).font(22.0, Weight::ExtraBold).role(Role::Heading);
                // Of one height whatever it says, so that the buttons below it stay where they are.
                ui.scroll((DIALOG, 1)).height(if ctx.size().x < 460.0 { 132.0 } else { 92.0 }).children(|ui| {
                    ui.text(self.words(ctx, language)).font(15.0, Weight::Regular).role(Role::Status);
                });
                ui.row().gap(10.0).children(|ui| {
                    for (index, (id, text)) in buttons.into_iter().flatten().enumerate() {
                        let button = ui.button(id, text).font(15.0, Weight::SemiBold).padding(8.0, 8.0).grow();
                        if index == 0 {
                            button.fill(Color::hex(0xf3f6ff)).color(Color::hex(0x161d3a)).autofocus();
                        }
                    }
                });
                ui.button(CLOSE, language.pick("Kapat", "Close")).font(15.0, Weight::SemiBold);
            });
        });
    }

    fn words(&self, ctx: &Context, language: Language) -> String {
        let pick = |turkish: &str, english: &str| language.pick(turkish, english).to_owned();
        match self {
            Self::Opened => {
                let what = pick(
                    "Bütün kayıtlarını tek bir dosyada sakla ya da başka bir cihaza taşı. ",
                    "Keep all your saves in one file, or carry them to another device. ",
                );
                what + match (ctx.start.has_expiring_saves, ctx.has_file_picker()) {
                    (true, _) => language.pick(
                        "Bu tarayıcı, bir hafta uğramazsan ya da oyun başka bir sitedeyse onları silebilir.",
                        "This browser may delete them after a week away, or if the game is inside another site.",
                    ),
                    (false, true) => language.pick(
                        "Tarayıcının verileri temizlenirse buradaki kayıtlar da silinir.",
                        "Clearing the browser's data deletes the saves here.",
                    ),
                    (false, false) => language.pick(
                        "Geri yüklemek için dosyayı bu pencereye bırak.",
                        "To restore them, drop the file on this window.",
                    ),
                }
            }
            Self::Exported(None) => pick("Yedek indirildi.", "The backup has been downloaded."),
            Self::Exported(Some(path)) => pick("Yedek buraya kaydedildi:\n", "The backup is here:\n") + path,
            Self::Asking(name, _) => language.pick(
                format!("“{name}” yüklensin mi? Şimdikilerin yerini alacak; onlar önce bir dosyaya yedeklenir."),
                format!("Restore “{name}”? It replaces your present saves, which go to a file of their own first."),
            ),
            Self::Restored => pick("Kayıtların geri yüklendi.", "Your saves are restored."),
            Self::NotABackup(name) => language.pick(
                format!("“{name}” bu oyunun okuyabileceği bir yedek değil. Hiçbir şey değişmedi."),
                format!("“{name}” isn't a backup that this game can read. Nothing has changed."),
            ),
            Self::Failed(why) => {
                pick("Olmadı; kayıtların değişmedi.\n", "That failed, and your saves are as they were.\n") + why
            }
        }
    }
}
