//! A bot's own folder and its scratch folder, which it reaches through descriptors.
//!
//! Landlock does not govern `stat`, so a folder that one bot can write and name, its ally can watch.
//! Such folders therefore lie in one that nobody may search.
//!
//! [`OWN`] leads to the bot's files, which it may only read, until it first tries to change them.
//! The runner then copies them, and from there on the same paths lead to the copy.
//!
//! All this runs in a signal handler, so it allocates nothing and makes no call that is trapped.

use std::ffi::CStr;
use std::fs::File;
use std::io::{self, Write};
use std::os::fd::{AsRawFd, FromRawFd, OwnedFd};
use std::path::Path;
use std::time::Duration;

use libc::*;

use crate::traps::untrapped;

/// A folder that is open under a fixed number, so that every bot spells it alike.
#[derive(Clone, Copy)]
pub struct Folder {
    number: c_int,
    /// The path that leads to it.
    pub path: &'static CStr,
}

/// For temporary files.
pub const SCRATCH: Folder = Folder { number: 63, path: c"/proc/self/fd/63" };
/// The bot's files, or their copy.
pub const OWN: Folder = Folder { number: 61, path: c"/proc/self/fd/61" };
/// Any change here asks the runner for a copy, which then appears under the name `copy`.
pub const COPIES: Folder = Folder { number: 60, path: c"/proc/self/fd/60" };
const ORIGINAL: Folder = Folder { number: 59, path: c"/proc/self/fd/59" };

type PathBuffer = [u8; PATH_MAX as usize];

/// Makes [`OWN`] lead to this folder.
pub fn open_own_folder(folder: &Path) -> io::Result<()> {
    let folder = File::open(folder)?;
    [OWN, ORIGINAL].iter().try_for_each(|place| place.lead_to(&folder))
}

impl Folder {
    fn lead_to(self, folder: &impl AsRawFd) -> io::Result<()> {
        // SAFETY: no Rust object owns the fixed number.
        match unsafe { dup2(folder.as_raw_fd(), self.number) } {
            -1 => Err(io::Error::last_os_error()),
            _ => Ok(()),
        }
    }

    /// What follows the folder's real name in `path`, if that lies in it.
    fn rest_of(self, path: &[u8]) -> Option<&[u8]> {
        let mut buffer = [0; _];
        let rest = path.strip_prefix(real_name(self.number, &mut buffer)?.to_bytes())?;
        matches!(rest, [b'/' | b'\0', ..]).then_some(rest)
    }
}

/// Whether the path is one of the symbolic links on the way to a bot's folders.
pub(crate) fn is_link_on_the_way(path: &CStr) -> bool {
    [c"/proc/self", SCRATCH.path, OWN.path].contains(&path)
}

/// Spells a real path, with its final zero, as the bot does. Returns its new length.
pub(crate) fn respell(path: &mut [u8]) -> usize {
    for folder in [OWN, SCRATCH] {
        let way = folder.path.to_bytes();
        let name = folder.rest_of(path).map(|rest| path.len() - rest.len());
        if let Some(name) = name.filter(|&name| name >= way.len()) {
            path.copy_within(name.., way.len());
            path[..way.len()].copy_from_slice(way);
            return path.len() - name + way.len();
        }
    }
    path.len()
}

/// Whether a path that may not be written could be among the bot's own files.
pub(crate) fn may_be_own(path: &CStr) -> bool {
    !path.to_bytes().starts_with(b"/") || path.to_bytes().starts_with(OWN.path.to_bytes())
}

/// Waits for the copy, and moves [`OWN`] and the working folder there.
pub(crate) fn move_to_copy() -> io::Result<()> {
    let copy = loop {
        match open_folder(COPIES.number, c"copy") {
            Err(error) if error.raw_os_error() == Some(ENOENT) => {}
            opened => break opened?,
        }
        for (call, how) in [(SYS_mkdirat, 0o700), (SYS_unlinkat, AT_REMOVEDIR.into())] {
            // SAFETY: the path is a C string.
            unsafe { untrapped(call, [COPIES.number.into(), c"wanted".as_ptr() as _, how, 0, 0]) };
        }
        std::thread::sleep(Duration::from_millis(1));
    };
    OWN.lead_to(&copy)?;
    if let Some(folder) = counterpart(AT_FDCWD) {
        // SAFETY: it takes a descriptor, which is open.
        unsafe { fchdir(folder.as_raw_fd()) };
    }
    Ok(())
}

/// If an open folder is one of the originals, the same folder in the copy.
pub(crate) fn counterpart(folder: c_int) -> Option<OwnedFd> {
    let mut buffer = [0; _];
    let path = match ORIGINAL.rest_of(real_name(folder, &mut buffer)?.to_bytes_with_nul())? {
        [b'/', below @ ..] => CStr::from_bytes_with_nul(below).ok()?,
        _ => c".",
    };
    open_folder(OWN.number, path).ok()
}

fn real_name(folder: c_int, buffer: &mut PathBuffer) -> Option<&CStr> {
    let mut link = [0u8; 32];
    match folder {
        AT_FDCWD => write!(&mut link[..], "/proc/self/cwd").ok()?,
        _ => write!(&mut link[..], "/proc/self/fd/{folder}").ok()?,
    }
    let call = [AT_FDCWD.into(), link.as_ptr() as _, buffer.as_mut_ptr() as _, PATH_MAX.into(), 0];
    // SAFETY: `link` ends in zeros, and `buffer` has room for so many bytes.
    let length = usize::try_from(unsafe { untrapped(SYS_readlinkat, call) }).ok()?;
    CStr::from_bytes_with_nul(buffer.get(..=length)?).ok()
}

fn open_folder(within: c_int, path: &CStr) -> io::Result<OwnedFd> {
    // SAFETY: the path is a C string, and nothing else owns the new descriptor.
    unsafe {
        match openat(within, path.as_ptr(), O_RDONLY | O_DIRECTORY) {
            -1 => Err(io::Error::last_os_error()),
            number => Ok(OwnedFd::from_raw_fd(number)),
        }
    }
}
