import { createInterface } from 'node:readline';
import type { Readable, Writable } from 'node:stream';
import {
  type APIModalInteractionResponseCallbackData,
  ComponentType,
  InteractionResponseType,
  TextInputStyle,
} from 'discord-api-types/v10';
import type { Command } from '../interaction/command.ts';
import type { PressedMessage } from '../interaction/interaction.ts';
import type { Router } from '../interaction/router.ts';
import { UserError } from '../user-error.ts';
import { asPressed, type Control, controlsOf, isPrivate } from './controls.ts';
import { saveDownloads } from './download.ts';
import { ask, commandRequest, type Request } from './local.ts';
import { render } from './render.ts';
import { parseSlashLine } from './slash-line.ts';

const WELCOME = 'Ask a question, or type a command such as /help. Press a button by its number. /quit leaves.';

/** The interactive terminal: the bot's own commands, on a local server of its own. */
export class Console {
  readonly #router: Router;
  readonly #commands: readonly Command[];
  readonly #output: Writable & { isTTY?: boolean };
  readonly #readLine: (prompt: string) => Promise<string | undefined>;
  readonly #close: () => void;
  #shown: { controls: Control[]; message: PressedMessage } | undefined;

  constructor(router: Router, commands: readonly Command[], input: Readable, output: Writable & { isTTY?: boolean }) {
    this.#router = router;
    this.#commands = commands;
    this.#output = output;
    const reader = createInterface({ input, output: output.isTTY ? output : undefined });
    // The iterator queues lines, so none is lost when they are piped in faster than they are answered.
    const lines = reader[Symbol.asyncIterator]();
    let isOpen = true;
    reader.on('close', () => {
      isOpen = false;
    });
    this.#close = () => reader.close();
    this.#readLine = async (prompt) => {
      reader.setPrompt(prompt);
      if (isOpen) reader.prompt();
      return (await lines.next()).value?.trim();
    };
  }

  async run(): Promise<void> {
    this.#print(WELCOME);
    for (let line = await this.#readLine('> '); line !== undefined; line = await this.#readLine('> ')) {
      if (/^\/?(quit|exit)$/i.test(line)) break;
      try {
        if (line !== '') await this.#handle(line);
      } catch (error) {
        if (!(error instanceof UserError)) throw error;
        this.#print(error.message);
      }
    }
    this.#close();
  }

  async #handle(line: string): Promise<void> {
    const press = /^(\d{1,2})(?: +(\d{5,20}))?$/.exec(line);
    if (press) return this.#press(Number(press[1]), press[2]);
    const { command, options } = parseSlashLine(line, this.#commands);
    return this.#send(await commandRequest(command, options));
  }

  async #press(number: number, role: string | undefined): Promise<void> {
    const control = this.#shown?.controls[number - 1];
    if (!control || !this.#shown) throw new UserError(`The last reply has no button ${number}.`);
    const { customId, url = '', values = role ? [role] : [] } = control;
    return customId
      ? this.#send({ kind: 'component', customId, values, message: this.#shown.message })
      : this.#print(url);
  }

  async #send(request: Request): Promise<void> {
    const { response, files, outcome } = await ask(this.#router, request);
    if (response.type === InteractionResponseType.Modal) return this.#fillIn(response.data);
    const isUpdate = response.type === InteractionResponseType.UpdateMessage;
    if (!isUpdate && response.type !== InteractionResponseType.ChannelMessageWithSource) return;
    const message = response.data ?? {};
    const isOwn = isUpdate || isPrivate(message);
    // A refusal leaves the previous reply's buttons to press, as in Discord.
    if (outcome === 'answered') this.#shown = { controls: controlsOf(message), message: asPressed(message, isOwn) };
    const text = render(message, { hasColour: this.#output.isTTY === true, isInteractive: true });
    this.#print(
      [text, ...(isOwn ? [] : ['(Everyone in the channel would see this.)']), ...saveDownloads(files)].join('\n'),
    );
  }

  async #fillIn({ custom_id: customId, title, components }: APIModalInteractionResponseCallbackData): Promise<void> {
    const inputs: Record<string, string> = {};
    this.#output.write(`${title}\n`);
    for (const labelled of components) {
      if (labelled.type !== ComponentType.Label || labelled.component.type !== ComponentType.TextInput) continue;
      const { custom_id: name, style, value = '' } = labelled.component;
      const isLong = style === TextInputStyle.Paragraph;
      this.#output.write(
        `${labelled.label}${isLong ? ' (end with an empty line)' : ''}${value ? `. Leave it empty to keep:\n${value}` : ':'}\n`,
      );
      inputs[name] = (isLong ? await this.#readParagraph() : await this.#readLine('… ')) || value;
    }
    return this.#send({ kind: 'form', customId, inputs });
  }

  async #readParagraph(): Promise<string> {
    const lines: string[] = [];
    for (let line = await this.#readLine('… '); line; line = await this.#readLine('… ')) lines.push(line);
    return lines.join('\n');
  }

  #print(text: string): void {
    this.#output.write(`${text}\n\n`);
  }
}
