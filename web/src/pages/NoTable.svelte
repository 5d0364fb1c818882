<script lang="ts">
  import Notice from './Notice.svelte';
</script>

<Notice title="No such table" card="major-16">
  <p>
    The link may have been cut short, or the table has been deleted. Ask your GM for the invite.
  </p>
</Notice>
