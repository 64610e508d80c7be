// The requests that the page makes of `runnel-cli inspect`.

/** The server answers a poll within 5 s. One that takes this long is taken to be lost. */
const pollPatience = 30_000;
const retryDelay = 500;

/** The server's answer to a request that it wouldn't carry out. */
export class Refusal extends Error {}

/** The text of a successful answer. */
export async function request(url, options = {}) {
  const response = await fetch(url, { cache: "no-store", ...options });
  const text = await response.text();
  if (response.ok) return text;
  throw new Refusal(text.trim().slice(0, 1000) || `The inspector answered ${response.status}.`);
}

export function failureText(error) {
  return error instanceof Refusal ? error.message : "The inspector didn't answer.";
}

async function poll({ run, next, seen }) {
  try {
    const signal = AbortSignal.timeout(pollPatience);
    const text = await request(`lines?run=${run}&from=${next}&seen=${seen}`, { signal });
    const [status, ...lines] = text.split("\n").filter(Boolean);
    return { status: JSON.parse(status), lines };
  } catch (error) {
    return { error };
  }
}

/** Passes on each status and its lines, or the failure to get them, while the page is open. */
export async function watchServer({ onAnswer, onFailure }) {
  let known = { run: 0, next: 0, seen: 0 };
  for (let pending = poll(known);;) {
    const { status, lines, error } = await pending;
    if (error) {
      onFailure(error);
      await new Promise((resolve) => setTimeout(resolve, retryDelay));
      pending = poll({ ...known, seen: 0 });
    } else {
      // The app resumes when no poll is open, so the next one waits for neither work nor a timer.
      known = status;
      pending = poll(known);
      onAnswer(status, lines);
    }
  }
}
