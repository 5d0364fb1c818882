import './styles/index.css';
import { mount } from 'svelte';
import App from './App.svelte';
import { showTheme } from './ui/theme.svelte';

showTheme();
mount(App, { target: document.body });
