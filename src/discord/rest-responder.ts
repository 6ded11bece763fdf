import { setTimeout as sleep } from 'node:timers/promises';
import type { InternalRequest, REST } from 'discord.js';
import { RESTJSONErrorCodes, Routes } from 'discord-api-types/v10';
import { DeliveryError, type DeliveryFault, type Outgoing, type Responder } from '../interaction/responder.ts';
import { discord } from './library.ts';
import { type RestFault, restFaultOf } from './rest-error.ts';

export interface ReplyAddress {
  id: string;
  applicationId: string;
  token: string;
}

/** How long one request may take, and for how long a failed one is worth repeating. */
const FIRST_RESPONSE_MS = 3000;
const LATER_MESSAGE_MS = 60_000;
const ATTEMPTS = 3;
const RETRY_PAUSE_MS = 100;
/** discord.js keeps a queue for each token until its next sweep. */
const SWEEP_INTERVAL_MS = 1000;

const FAULTS = new Map<RestFault['code'], DeliveryFault>([
  [RESTJSONErrorCodes.UnknownInteraction, 'expired'],
  [RESTJSONErrorCodes.UnknownWebhook, 'expired'],
  [RESTJSONErrorCodes.UnknownMessage, 'expired'],
  [RESTJSONErrorCodes.InvalidWebhookToken, 'expired'],
  [RESTJSONErrorCodes.InteractionHasAlreadyBeenAcknowledged, 'already-answered'],
]);

/** Makes Responders that share connections. They don't use the Client's REST, whose patience outlasts Discord's. */
export function restResponders(apiUrl: string | undefined): (address: ReplyAddress) => Responder {
  const first = createRest(apiUrl, FIRST_RESPONSE_MS);
  const later = createRest(apiUrl, LATER_MESSAGE_MS);
  const { Delete, Patch, Post } = discord.RequestMethod;
  return ({ id, applicationId, token }) => ({
    respond: (response) => send(first, Post, Routes.interactionCallback(id, token), response),
    editOriginal: (message) => send(later, Patch, Routes.webhookMessage(applicationId, token), message),
    deleteOriginal: () => send(later, Delete, Routes.webhookMessage(applicationId, token)),
    followUp: (message) => send(later, Post, Routes.webhook(applicationId, token), message),
  });
}

function createRest(apiUrl: string | undefined, timeout: number): REST {
  return new discord.REST({
    ...(apiUrl && { api: apiUrl }),
    timeout,
    // `send` does the waiting and the retrying, since it knows the deadline.
    retries: 0,
    rejectOnRateLimit: () => true,
    // Discord exempts interactions from its global limit.
    globalRequestsPerSecond: Number.POSITIVE_INFINITY,
    handlerSweepInterval: SWEEP_INTERVAL_MS,
  });
}

async function send(
  rest: REST,
  method: InternalRequest['method'],
  fullRoute: InternalRequest['fullRoute'],
  outgoing?: Outgoing<unknown>,
): Promise<void> {
  const deadline = performance.now() + rest.options.timeout;
  const files = outgoing?.files.map(({ name, bytes }) => ({ name, data: bytes }));
  for (let attempt = 1; ; attempt++) {
    try {
      await rest.request({ method, fullRoute, body: outgoing?.body, files, auth: false });
      return;
    } catch (error) {
      const { code, cause, isPassing, retryAfterMs = RETRY_PAUSE_MS * attempt } = restFaultOf(error);
      const isWorthRetrying = isPassing && attempt < ATTEMPTS && performance.now() + retryAfterMs < deadline;
      if (!isWorthRetrying) throw new DeliveryError(FAULTS.get(code) ?? 'failed', cause);
      await sleep(retryAfterMs);
    }
  }
}
