// Calls to the server. Addresses are relative, so the page works under any path of a proxy.

const latest = new Map();

// A new call on a channel aborts the one before, so a late reply never overwrites a newer one.
export function cancel(channel) {
  latest.get(channel)?.abort();
  latest.set(channel, new AbortController());
  return latest.get(channel).signal;
}

export const wasCancelled = (error) => error.name === "AbortError";

export async function send(route, body, channel) {
  const isFile = body instanceof Blob;
  if (isFile && body.size > document.body.dataset.fileBytes) {
    throw new Error(`${body.name} is larger than the limit of ${document.body.dataset.fileBytes / 2 ** 20} MB.`);
  }
  const reply = await fetch(`api/${route}`, {
    method: "POST",
    headers: { "Content-Type": isFile ? "application/octet-stream" : "application/json" },
    body: isFile ? body : JSON.stringify(body),
    signal: channel && cancel(channel),
  }).catch((error) => {
    throw wasCancelled(error) ? error : new Error("The server cannot be reached. Is it still running?");
  });
  if (reply.ok) return reply;
  const isJson = reply.headers.get("Content-Type")?.includes("json");
  throw new Error(isJson ? (await reply.json()).detail : `The server answered ${reply.status}. Try again.`);
}

export const ask = async (...request) => (await send(...request)).json();

export async function* steps(...request) {
  const reader = (await send(...request)).body.pipeThrough(new TextDecoderStream()).getReader();
  let pending = "";
  for (let chunk; !(chunk = await reader.read()).done; ) {
    const lines = (pending + chunk.value).split("\n");
    pending = lines.pop();
    yield* lines.map((line) => JSON.parse(line));
  }
}
