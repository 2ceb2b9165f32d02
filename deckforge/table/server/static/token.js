// Where a seat's token is kept. A tab has its own, and a new tab takes the browser's latest.

const name = `seat:${location.pathname}`;
let token = location.hash.slice(1) || stored();

// A browser may forbid storage. The seat then lasts until the page is reloaded.
function stored() {
  try {
    return sessionStorage.getItem(name) ?? localStorage.getItem(name);
  } catch {
    return null;
  }
}

export const heldToken = () => token;

export function holdToken(given) {
  token = given;
  try {
    sessionStorage.setItem(name, given);
    if (given) localStorage.setItem(name, given);
  } catch {}
}

export function forgetToken() {
  try {
    localStorage.removeItem(name);
  } catch {}
}

// Out of the address bar, where it would be passed on with the join link.
if (location.hash) history.replaceState(null, "", location.pathname);
if (token) holdToken(token);
addEventListener("hashchange", () => location.reload());
