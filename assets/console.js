// The console's only script. Pages are drawn by the server; this follows them, sizes their frames
// and speaks to the authenticator.
(() => {
  const { base } = document.documentElement.dataset;
  const one = (selector) => document.querySelector(selector);

  /** A link from the session has no base. Only this origin's storage knows where the sign-in is. */
  function findSignIn() {
    if (base) return localStorage.setItem('base', base);
    const known = localStorage.getItem('base');
    if (!known || location.pathname === '/sign-in') return;
    if (location.pathname.startsWith(known)) return localStorage.removeItem('base');
    const path = location.pathname.replace(/^\/(in\/[^/]*|enter$)/, '');
    location.replace(`${known}${path}${location.search}`);
  }

  function fitFrames() {
    for (const frame of document.querySelectorAll('iframe.passage')) {
      const height = frame.contentDocument?.querySelector('.words')?.offsetHeight;
      if (height !== undefined) frame.height = height + 2;
    }
  }

  async function usePasskey(button) {
    const { form } = button;
    const body = new URLSearchParams(new FormData(form));
    const address = button.getAttribute('formaction');
    const response = await fetch(address, { method: 'POST', body, redirect: 'manual' });
    // Refused: the page will say why.
    if (!response.ok) return location.reload();
    const options = await response.json();
    const credential = await (options.user
      ? navigator.credentials.create({
          publicKey: PublicKeyCredential.parseCreationOptionsFromJSON(options),
        })
      : navigator.credentials.get({
          publicKey: PublicKeyCredential.parseRequestOptionsFromJSON(options),
        }));
    const answer = { type: 'hidden', name: 'passkey', value: JSON.stringify(credential) };
    form.append(Object.assign(document.createElement('input'), answer));
    form.submit();
  }

  function offerPasskey(button) {
    if (!button.form.reportValidity()) return;
    button.form.querySelector('[role=alert]')?.remove();
    usePasskey(button).catch(() => {
      const textContent = 'The passkey did not answer, and nothing was done.';
      const alert = { className: 'callout warn', role: 'alert', textContent };
      button.form.append(Object.assign(document.createElement('p'), alert));
    });
  }

  /** A slip in the passphrase draws the page again, and must not tick what the owner unticked. */
  const TICK = 'input[type=checkbox][name=digest]';
  function restoreTicks() {
    for (const tick of document.querySelectorAll(TICK)) {
      if (sessionStorage.getItem(tick.value) === 'false') tick.checked = false;
    }
  }

  /** Nothing moves under the owner's hands. */
  const occupied = () =>
    one('main :is(input, select, textarea):focus, main details[open], main button:hover') ||
    !getSelection().isCollapsed;

  let drawn;
  async function redraw() {
    const response = await fetch(location.href);
    const fresh = new DOMParser().parseFromString(await response.text(), 'text/html');
    const main = fresh.querySelector('main[data-pulse]');
    if (!main) return;
    one('nav').replaceWith(fresh.querySelector('nav'));
    if (main.innerHTML === drawn) return;
    drawn = main.innerHTML;
    const focused = one('main a:focus')?.getAttribute('href');
    one('main').replaceWith(main);
    restoreTicks();
    if (focused) one(`main a[href="${CSS.escape(focused)}"]`)?.focus();
  }

  async function follow(seen) {
    const response = await fetch(`${base}/pulse`);
    if (response.status === 401) location.reload();
    const pulse = await response.json();
    const live = one('main[data-live]') && !occupied();
    if (pulse.shown !== seen.shown) {
      if (live) location.assign(`${base}/shown`);
      else one('#newly-shown').hidden = false;
    } else if (pulse.change !== seen.change) {
      if (!live) return seen;
      await redraw();
    }
    return pulse;
  }

  async function keepFollowing() {
    let seen = JSON.parse(one('main').dataset.pulse);
    drawn = one('main').innerHTML;
    for (;;) {
      await new Promise((resolve) => setTimeout(resolve, 1000));
      const pulse = await follow(seen).catch(() => undefined);
      one('#offline').hidden = pulse !== undefined;
      seen = pulse ?? seen;
    }
  }

  findSignIn();
  addEventListener('resize', fitFrames);
  document.addEventListener('load', fitFrames, true);
  document.addEventListener('toggle', fitFrames, true);
  document.addEventListener('DOMContentLoaded', () => base && keepFollowing());
  document.addEventListener('DOMContentLoaded', restoreTicks);
  document.addEventListener('change', ({ target }) => {
    if (target.matches(TICK)) sessionStorage.setItem(target.value, target.checked);
  });
  document.addEventListener('click', ({ target }) => {
    if (target.matches('[data-passkey]')) offerPasskey(target);
  });
  // Enter, in a form whose only button in sight is the passkey's.
  document.addEventListener('submit', (event) => {
    const button = event.target.querySelector('[data-passkey]');
    if (!button || event.submitter?.checkVisibility()) return;
    event.preventDefault();
    offerPasskey(button);
  });
  document.addEventListener('keydown', (event) => {
    if (event.key !== '/' || !base || event.target.matches('input, select, textarea')) return;
    event.preventDefault();
    if (one('input[type=search]')) one('input[type=search]').focus();
    else location.assign(`${base}/search`);
  });
})();
