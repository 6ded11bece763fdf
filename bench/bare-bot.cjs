// The yardstick: the least that an ordinary discord.js bot can do.
const { Client, Events } = require('discord.js');

const client = new Client({ intents: [], allowedMentions: { parse: [] }, rest: { api: process.env.DISCORD_API_URL } });
client.on(Events.InteractionCreate, (interaction) => interaction.reply('pong'));
client.login(process.env.DISCORD_TOKEN);
