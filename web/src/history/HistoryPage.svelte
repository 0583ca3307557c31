<h1>Pişti</h1>
