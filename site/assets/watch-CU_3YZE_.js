//# allFunctionsCalledOnLoad
export{n as watchPlaces}from"./watch-DX4SfWjH.js";